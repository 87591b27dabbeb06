"""Cover the cells one by one, keeping the set of later cells that are covered."""

from collections import Counter

n, m = map(int, input().split())
ways = {frozenset(): 1}
for column in range(m):
    for row in range(n):
        cell, after = (row, column), Counter()
        for covered, count in ways.items():
            if cell in covered:
                after[covered - {cell}] += count
                continue
            for other in [(row + 1, column), (row, column + 1)]:
                if other[0] < n and other[1] < m and other not in covered:
                    after[covered | {other}] += count
        ways = after
print(ways.get(frozenset(), 0) % (10**9 + 7))
