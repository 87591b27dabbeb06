"""Try every number."""

lo, hi, most = map(int, input().split())
print(sum(n for n in range(lo, hi + 1) if len(set(str(n))) <= most) % 998244353)
