"""Multiply the identity by A, K times."""

n, k = map(int, input().split())
a = [[int(word) for word in input().split()] for _ in range(n)]
for i in range(n):
    row = [int(i == j) for j in range(n)]
    for _ in range(k):
        row = [sum(row[t] * a[t][j] for t in range(n)) % 998244353 for j in range(n)]
    print(*row)
