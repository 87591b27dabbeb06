"""Matrices and recurrences by their definitions, and awkward ones to try."""


def reduced(rows, mod):
    return [[x % mod if mod else x for x in row] for row in rows]


def product(a, b, mod):
    columns = list(zip(*b, strict=True))
    sums = [[sum(x * c[t] for t, x in enumerate(row)) for c in columns] for row in a]
    return reduced(sums, mod)


def power(a, k, mod):
    if k == 0:
        return reduced(square(len(a), lambda i, j: int(i == j)), mod)
    half = power(a, k // 2, mod)
    even = product(half, half, mod)
    return product(even, a, mod) if k % 2 else even


def square(n, entry):
    return [[entry(i, j) for j in range(n)] for i in range(n)]


def disguised(rng, a, mod):
    """A dense matrix similar to a."""
    for _ in range(4 * len(a) - 4):
        i, j = rng.sample(range(len(a)), 2)
        factor = rng.randrange(mod)
        a[i] = [x + factor * y for x, y in zip(a[i], a[j], strict=True)]
        for row in a:
            row[j] -= factor * row[i]
    return reduced(a, mod)


def shapes(rng, n, mod):
    order, u = rng.sample(range(n), n), [rng.randrange(mod) for _ in range(2 * n)]
    jordan = square(n, lambda i, j: rng.randint(0, 1) if j == i + 1 else 5 * (i == j))
    repeats = square(n, lambda i, j: rng.randint(0, 2) * (i == j))
    return {
        "random": square(n, lambda i, j: rng.randrange(mod)),
        "unreduced": square(n, lambda i, j: rng.randint(-(mod**3), mod**3)),
        "fullest": square(n, lambda i, j: mod - 1),
        "zero": square(n, lambda i, j: 0),
        "scalar": square(n, lambda i, j: 3 * (i == j)),
        "sparse": square(n, lambda i, j: int(rng.randrange(n) == 0)),
        "permutation": square(n, lambda i, j: int(order[i] == j)),
        "nilpotent": square(n, lambda i, j: rng.randrange(mod) * (j > i)),
        "rank one": square(n, lambda i, j: u[i] * u[n + j]),
        "even": square(n, lambda i, j: 2 * rng.randrange(mod) + (i == j)),
        "shared factors": square(
            n, lambda i, j: rng.choice([0, 1, 2, 3, 4, 6, 15]) ** 2
        ),
        "jordan blocks": disguised(rng, jordan, mod),
        "repeated eigenvalues": disguised(rng, repeats, mod),
    }


def written_out(rule, initial, count, mod):
    terms = list(initial)
    while len(terms) < count:
        term = sum(c * terms[-1 - i] for i, c in enumerate(rule))
        terms.append(term % mod if mod else term)
    return [x % mod if mod else x for x in terms[:count]]


def sum_of_powers(rng, order, mod):
    """(rule, term): such a sum obeys the polynomial that has its bases as roots."""
    roots, polynomial = [rng.randrange(mod) for _ in range(order)], [1]
    for root in roots:
        pairs = zip([*polynomial, 0], [0, *polynomial], strict=True)
        polynomial = [x - root * y for x, y in pairs]

    def term(k):
        return sum(pow(root, k, mod) for root in roots) % mod

    return [-c for c in polynomial[1:]], term
