from snippets.inputs import lines


def largest(rng):
    """1000 targets of 80 digits, with no 6 that would settle the rest."""
    targets = [
        rng.choice("12345789") + "".join(rng.choices("012345789", k=79))
        for _ in range(1000)
    ]
    return lines([1000, 1000], *targets)
