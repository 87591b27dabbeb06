from snippets.inputs import lines

MOD = 998244353


def generate(rng):
    """PyPy takes to chains only from n = 16 and k of 20 bits."""
    n = rng.choice([rng.randint(1, 3), rng.randint(4, 15), rng.randint(16, 20)])
    k = rng.randint(0, rng.choice([2, 99, 10**9, 10**18]))
    top, percent = rng.choice([1, MOD - 1]), rng.choice([10, 50, 100])
    matrix = [
        [rng.randint(0, top) if rng.randrange(100) < percent else 0 for _ in range(n)]
        for _ in range(n)
    ]
    return lines([n, k], *matrix)


def largest(rng):
    """A dense matrix of rank 1, plus a multiple of I so that no vector vanishes: the
    basis then has 199 chains, each built twice.
    """
    u, v = ([rng.randrange(MOD) for _ in range(200)] for _ in range(2))
    matrix = [[x * y % MOD for y in v] for x in u]
    for i, row in enumerate(matrix):
        row[i] = (row[i] + MOD // 3) % MOD
    return lines([200, 10**18], *matrix)
