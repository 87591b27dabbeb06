def generate(rng):
    symbols = [rng.choice("00123456789") for _ in range(rng.randint(1, 30))]
    for _ in range(rng.randint(0, 4)):
        symbols[rng.randint(0, len(symbols) - 1)] = "?"
    return "".join(symbols) + "\n"


def largest(rng):
    """A question mark costs ten times as much as a digit."""
    return "?" * 10**5 + "\n"
