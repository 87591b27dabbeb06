def graph(rng, n, k, percent):
    rows = [
        [int(i != j and rng.randrange(100) < percent) for j in range(n)]
        for i in range(n)
    ]
    return "".join(" ".join(map(str, row)) + "\n" for row in [[n, k], *rows])


def generate(rng):
    n, k = rng.randint(1, rng.choice([4, 12])), rng.randint(1, rng.choice([99, 10**18]))
    return graph(rng, n, k, rng.choice([15, 50, 100]))


def largest(rng):
    """Each bit of K costs a product, and each 1 bit a second one."""
    return graph(rng, 50, 2**59 - 1, 50)
