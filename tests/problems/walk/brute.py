"""Join two walks of half the length, by the definition of a matrix product."""

n, k = map(int, input().split())
edges = [[int(word) for word in input().split()] for _ in range(n)]
MOD, NODES = 10**9 + 7, range(n)


def walks(length):
    if length == 1:
        return edges
    first = walks(length - 1 if length % 2 else length // 2)
    second = edges if length % 2 else first
    return [
        [sum(first[i][t] * second[t][j] for t in NODES) % MOD for j in NODES]
        for i in NODES
    ]


print(sum(map(sum, walks(k))) % MOD)
