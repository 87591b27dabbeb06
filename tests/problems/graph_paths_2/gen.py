from snippets.inputs import lines


def generate(rng):
    n, top = rng.randint(1, 16), rng.choice([3, 10**9])
    edges = [
        (rng.randint(1, n), rng.randint(1, n), rng.randint(1, top))
        for _ in range(rng.randint(1, 4 * n))
    ]
    return lines([n, len(edges), rng.randint(1, 200)], *edges)


def largest(rng):
    """A complete graph but for node 2, which nothing else reaches, so that no search
    for a middle node ends early. k has as many bits set as it may.
    """
    edges = [
        (a, b, rng.randint(1, 10**9))
        for a in range(1, 101)
        for b in range(1, 101)
        if (a == 2) == (b == 2)
    ]
    return lines([100, len(edges), int("110" + "1" * 27, 2)], *edges)
