from snippets.inputs import lines


def largest(rng):
    """1000 numbers of 100 digits, with no 7 that would settle the rest."""
    numbers = [
        rng.choice("12345689") + "".join(rng.choices("012345689", k=99))
        for _ in range(1000)
    ]
    return lines(1000, *numbers)
