def generate(rng):
    lo = rng.randint(1, 10 ** rng.randint(1, 17))
    hi = lo + rng.randint(0, 10 ** rng.randint(1, 4))
    return f"{lo} {hi} {rng.randint(1, 10)}\n"


def largest(rng):
    """Every set of digits counts, and both bounds have the most smaller digits."""
    return f"{10**18 - 2} {10**18 - 1} 10\n"
