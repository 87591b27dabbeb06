"""Extend the lightest walk to each node by one edge, k times."""

n, m, k = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
lightest = {1: 0}
for _ in range(k):
    longer = {}
    for a, b, c in edges:
        if a in lightest and (b not in longer or lightest[a] + c < longer[b]):
            longer[b] = lightest[a] + c
    lightest = longer
print(lightest.get(n, -1))
