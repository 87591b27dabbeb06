def as_input(numbers):
    return "".join(f"{line}\n" for line in [len(numbers), *numbers])


def generate(rng):
    count = rng.randint(1, 10)
    return as_input([rng.randint(1, 10 ** rng.randint(1, 4)) for _ in range(count)])


def largest(rng):
    """1000 numbers of 100 digits, with no 7 that would settle the rest."""
    numbers = [
        rng.choice("12345689") + "".join(rng.choices("012345689", k=99))
        for _ in range(1000)
    ]
    return as_input(numbers)
