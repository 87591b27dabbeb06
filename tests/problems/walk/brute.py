"""Extend every walk by one edge, K times."""

n, k = map(int, input().split())
edge = [input().split() for _ in range(n)]
ending_at = [1] * n
for _ in range(k):
    ending_at = [
        sum(ending_at[i] for i in range(n) if edge[i][j] == "1") for j in range(n)
    ]
print(sum(ending_at) % (10**9 + 7))
