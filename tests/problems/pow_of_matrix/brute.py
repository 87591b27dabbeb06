"""Square and multiply, by the definition of a matrix product."""

n, k = map(int, input().split())
a = [[int(word) for word in input().split()] for _ in range(n)]


def product(x, y):
    return [
        [sum(x[i][t] * y[t][j] for t in range(n)) % 998244353 for j in range(n)]
        for i in range(n)
    ]


power = [[int(i == j) for j in range(n)] for i in range(n)]
while k:
    if k % 2:
        power = product(power, a)
    a, k = product(a, a), k // 2
for row in power:
    print(*row)
