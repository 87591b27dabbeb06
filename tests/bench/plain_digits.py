"""The digit problems solved without the snippets, as whole programs.

Each problem has a popular form, and one or two forms that an expert would write.
"""

TRIPLE_LOOP = """
def main():
    limit, divisor, mod = input(), int(input()), 10**9 + 7
    below, tight = [0] * divisor, 0
    for top in map(int, limit):
        after = [0] * divisor
        for remainder in range(divisor):
            for digit in range(10):
                target = (remainder + digit) % divisor
                after[target] = (after[target] + below[remainder]) % mod
        for digit in range(top):
            after[(tight + digit) % divisor] += 1
        below, tight = after, (tight + top) % divisor
    print((below[0] + (tight == 0) - 1) % mod)
main()
"""

# The same loop, reducing once for each state instead of ten times. PyPy gains most.
LATE_REDUCTION = TRIPLE_LOOP.replace(
    "after[target] = (after[target] + below[remainder]) % mod",
    "after[target] += below[remainder]",
).replace("below, tight = after,", "below, tight = [n % mod for n in after],")

MASK_LOOP = """
def up_to(limit, most, mod=998244353):
    counts, sums = [0] * 1024, [0] * 1024
    tight = prefix = 0
    for top in map(int, str(limit + 1)):
        new_counts, new_sums = [0] * 1024, [0] * 1024
        for seen in range(1024):
            for digit in range(10):
                to = seen | 1 << digit if seen or digit else 0
                new_counts[to] = (new_counts[to] + counts[seen]) % mod
                added = sums[seen] * 10 + digit * counts[seen]
                new_sums[to] = (new_sums[to] + added) % mod
        for digit in range(top):
            to = tight | 1 << digit if tight or digit else 0
            new_counts[to] += 1
            new_sums[to] += prefix * 10 + digit
        counts, sums = new_counts, new_sums
        tight, prefix = tight | 1 << top, (prefix * 10 + top) % mod
    return sum(sums[seen] for seen in range(1024) if bin(seen).count("1") <= most)
lo, hi, most = map(int, input().split())
print((up_to(hi, most) - up_to(lo - 1, most)) % 998244353)
"""


PREFIX_SUMS = """
from itertools import accumulate
def main():
    limit, divisor, mod = input(), int(input()), 10**9 + 7
    below, tight = [0] * divisor, 0
    for top in map(int, limit):
        sums = list(accumulate((below[-10:] * 10)[-10:] + below))
        below = [(b - a) % mod for a, b in zip(sums, sums[10:])]
        for digit in range(top):
            below[(tight + digit) % divisor] += 1
        tight = (tight + top) % divisor
    print((below[0] + (tight == 0) - 1) % mod)
main()
"""

# Once below the bound, only the number of digits seen matters, not which they are.
BY_SYMMETRY = """
from functools import lru_cache
lo, hi, most = map(int, input().split())
@lru_cache(None)
def ways(to_go, seen):
    if seen > most or not to_go:
        return seen <= most
    return seen * ways(to_go - 1, seen) + (10 - seen) * ways(to_go - 1, seen + 1)
def block(prefix, to_go):
    seen = set(map(int, str(prefix)))
    old, new = (ways(to_go - 1, len(seen) + n) if to_go else 0 for n in (0, 1))
    a_place = sum(seen) * old + (45 - sum(seen)) * new
    return prefix * 10**to_go * ways(to_go, len(seen)) + a_place * (10**to_go // 9)
def below(end):
    total = 0
    for to_go in range(len(str(end))):
        prefix = end // 10**to_go
        shorter = range(1, 10) if prefix > 9 else ()
        smaller = range(max(1, prefix - prefix % 10), prefix)
        total += sum(block(p, to_go) for p in [*shorter, *smaller])
    return total
print((below(hi + 1) - below(lo)) % 998244353)
"""

PATTERN_LOOP = """
def main():
    ways, mod = [1] + [0] * 12, 10**9 + 7
    for symbol in input():
        after = [0] * 13
        for digit in range(10) if symbol == "?" else [int(symbol)]:
            for remainder in range(13):
                target = (10 * remainder + digit) % 13
                after[target] = (after[target] + ways[remainder]) % mod
        ways = after
    print(ways[5])
main()
"""

PATTERN_LATE_REDUCTION = PATTERN_LOOP.replace(
    "after[target] = (after[target] + ways[remainder]) % mod",
    "after[target] += ways[remainder]",
).replace("ways = after", "ways = [n % mod for n in after]")

# Ten digits reach all but three of the 13 remainders, and 4 is 1 / 10 modulo 13.
ALL_BUT_THREE = """
def main():
    ways, mod = [1] + [0] * 12, 10**9 + 7
    for symbol in input():
        w = (ways * 4)[::4]
        if symbol == "?":
            total = sum(w)
            ways = [(total - w[r] - w[r + 1] - w[r + 2]) % mod for r in range(-12, 1)]
        else:
            ways = w[-int(symbol) :] + w[: -int(symbol)]
    print(ways[5])
main()
"""

NIM_RECURSION = """
from functools import lru_cache
from itertools import product
limit, *divisors = map(int, input().split())
@lru_cache(None)
def count(place, remainders, tight, positive):
    if place < 0:
        return not any(remainders) and all(positive)
    top, total = limit >> place & 1, 0
    for bits in product((0, 1), repeat=3):
        if sum(bits) % 2 or any(t and b > top for t, b in zip(tight, bits)):
            continue
        total += count(
            place - 1,
            tuple((2 * r + b) % a for r, b, a in zip(remainders, bits, divisors)),
            tuple(t and b == top for t, b in zip(tight, bits)),
            tuple(p or b for p, b in zip(positive, bits)),
        )
    return total
print(count(59, (0, 0, 0), (True,) * 3, (0, 0, 0)) % 998244353)
"""

# It tries only the four triples of bits with xor 0. A formula takes off the triples
# in which a number is 0.
NIM_BY_MASKS = """
from math import gcd
def main():
    limit, a, b, c = map(int, input().split())
    layer = {(0, 0, 0, 7): 1}
    for top in map(int, bin(limit)[2:]):
        after = {}
        for (p, q, r, tight), ways in layer.items():
            for bits, x, y, z in (0, 0, 0, 0), (3, 1, 1, 0), (5, 1, 0, 1), (6, 0, 1, 1):
                if top or not bits & tight:
                    still = tight & bits if top else tight
                    key = (2 * p + x) % a, (2 * q + y) % b, (2 * r + z) % c, still
                    after[key] = after.get(key, 0) + ways
        layer = after
    total = sum(layer.get((0, 0, 0, tight), 0) for tight in range(8)) - 1
    total -= sum(limit // (u * v // gcd(u, v)) for u, v in [(a, b), (a, c), (b, c)])
    print(total % 998244353)
main()
"""

# Many counts of the numbers whose digit sum is a multiple of 13, from prefix sums.
# The benchmark defines `base` and `ranges`.
PREFIX_TABLE = """
def work():
    ways, places, power = [1] + [0] * 12, [], 1
    while power <= 10**18:
        before = []
        for state in range(13):
            sums = [0]
            for digit in range(base):
                sums.append(sums[-1] + ways[(state + digit) % 13])
            before.append(sums)
        ways = [sums[-1] for sums in before]
        places.insert(0, (power, before))
        power *= base
    def below(end):
        count = state = 0
        for power, before in places:
            digit, end = divmod(end, power)
            count += before[state][digit]
            state = (state + digit) % 13
        return count
    return [below(hi + 1) - below(lo) for lo, hi in ranges]
"""

# The sum, or the sum of squares, of the accepted numbers from lo to hi. The benchmark
# defines the rule by `step` and `accept`, on the states below `size`.
MOMENTS = """
def below(text, power, mod=10**9 + 7):
    rows = [[step(state, digit) for digit in range(10)] for state in range(size)]
    counts, sums, squares = [0] * size, [0] * size, [0] * size
    tight = prefix = 0
    for place, top in enumerate(map(int, text)):
        new_counts, new_sums, new_squares = [0] * size, [0] * size, [0] * size
        for state in range(size):
            count, total = counts[state] % mod, sums[state] * 10 % mod
            square = squares[state] * 100 % mod
            for digit, after in enumerate(rows[state]):
                new_counts[after] += count
                new_sums[after] += total + digit * count
                if power == 2:
                    new_squares[after] += square + digit * (2 * total + digit * count)
        starts = [(step(0, digit), digit) for digit in range(1, 10)] if place else []
        for digit in range(0 if place else 1, top):
            starts.append((rows[tight][digit], prefix * 10 + digit))
        for after, number in starts:
            new_counts[after] += 1
            new_sums[after] += number
            new_squares[after] += number * number % mod
        counts, sums, squares = new_counts, new_sums, new_squares
        tight, prefix = rows[tight][top], (prefix * 10 + top) % mod
    totals = squares if power == 2 else sums
    smaller = sum(totals[state] for state in range(size) if accept(state))
    return smaller, prefix**power if accept(tight) else 0
def work():
    return [(sum(below(hi, power)) - below(lo, power)[0]) % (10**9 + 7)]
"""

# Codeforces 1710C. A node is 8 * (the numbers still equal to n) + (the inequalities
# met), and its moves are worked out once for each bit of n. The benchmark defines `n`.
XOR_TRIANGLES = """
def work():
    moves = [[[] for _ in range(64)] for _ in "01"]
    for top in 0, 1:
        for node in range(64):
            tight, met = divmod(node, 8)
            for bits in range(8):
                if top or not bits & tight:
                    odd_one_out = [0, 1, 2, 4, 4, 2, 1, 0][bits]
                    still = tight & bits if top else tight
                    moves[top][node].append(8 * still + (met | odd_one_out))
    counts = [0] * 64
    counts[56] = 1
    for letter in n:
        after, rows = [0] * 64, moves[letter == "1"]
        for node in range(64):
            if counts[node]:
                count = counts[node] % 998244353
                for target in rows[node]:
                    after[target] += count
        counts = after
    return [sum(counts[7::8]) % 998244353]
"""

# For each problem, the popular form comes first. The fastest of all is the expert's.
BY_HAND = {
    "digit_sum": [TRIPLE_LOOP, LATE_REDUCTION, PREFIX_SUMS],
    "segment_sum": [MASK_LOOP, BY_SYMMETRY],
    "digits_parade": [PATTERN_LOOP, PATTERN_LATE_REDUCTION, ALL_BUT_THREE],
    "nim": [NIM_RECURSION, NIM_BY_MASKS],
}
