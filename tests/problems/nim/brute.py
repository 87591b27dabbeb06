"""Try every first and second number, which settle the third."""

limit, a1, a2, a3 = map(int, input().split())
thirds = [x ^ y for x in range(a1, limit + 1, a1) for y in range(a2, limit + 1, a2)]
print(sum(1 <= z <= limit and z % a3 == 0 for z in thirds) % 998244353)
