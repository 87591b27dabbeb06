"""Try every number."""

limit, divisor = int(input()), int(input())
count = sum(sum(map(int, str(n))) % divisor == 0 for n in range(1, limit + 1))
print(count % (10**9 + 7))
