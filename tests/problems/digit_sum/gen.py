def generate(rng):
    limit = rng.randint(1, 10 ** rng.randint(1, 4))
    return f"{limit}\n{rng.randint(1, rng.choice([10, 30, 100]))}\n"


def largest(rng):
    """The most states, and the most smaller digits at each place."""
    return "9" * 10_000 + "\n100\n"
