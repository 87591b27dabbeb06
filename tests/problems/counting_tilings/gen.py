def generate(rng):
    """count_walks squares a matrix for a long, low grid, and steps through the rest."""
    n = rng.choice([rng.randint(1, 10), rng.randint(7, 9)])
    m = rng.choice([rng.randint(1, 12), rng.randint(100, 300)])
    return f"{n} {m}\n"


def largest(rng):
    return "10 1000\n"
