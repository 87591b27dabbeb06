def graph(rng, n, k, percent):
    rows = [
        [int(i != j and rng.randrange(100) < percent) for j in range(n)]
        for i in range(n)
    ]
    return "".join(" ".join(map(str, row)) + "\n" for row in [[n, k], *rows])


def generate(rng):
    k = rng.randint(1, rng.choice([10, 3000]))
    return graph(rng, rng.randint(1, 10), k, rng.choice([15, 50, 100]))


def largest(rng):
    return graph(rng, 50, 10**18, 50)
