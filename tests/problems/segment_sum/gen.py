def generate(rng):
    lo = rng.randint(1, 10 ** rng.randint(1, 17))
    hi = lo + rng.randint(0, 10 ** rng.randint(1, 4))
    return f"{lo} {hi} {rng.randint(1, 10)}\n"
