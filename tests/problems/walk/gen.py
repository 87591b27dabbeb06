def graph(rng, n, k, percent):
    rows = [
        [int(i != j and rng.randrange(100) < percent) for j in range(n)]
        for i in range(n)
    ]
    return "".join(" ".join(map(str, row)) + "\n" for row in [[n, k], *rows])


def generate(rng):
    """PyPy takes to chains only from n = 16 and k of 20 bits."""
    n, k = rng.randint(1, rng.choice([4, 24])), rng.randint(1, rng.choice([99, 10**18]))
    return graph(rng, n, k, rng.choice([15, 50, 100]))


def largest(rng):
    """A random graph has a chain of full length."""
    return graph(rng, 50, 10**18, 50)
