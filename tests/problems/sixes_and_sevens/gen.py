def as_input(children, targets):
    return "".join(f"{line}\n" for line in [f"{children} {len(targets)}", *targets])


def generate(rng):
    children = rng.randint(1, 10 ** rng.randint(1, 3))
    count = rng.randint(1, 10)
    targets = [rng.randint(1, 10 ** rng.randint(1, 4)) for _ in range(count)]
    return as_input(children, targets)


def largest(rng):
    """1000 targets of 80 digits, with no 6 that would settle the rest."""
    targets = [
        rng.choice("12345789") + "".join(rng.choices("012345789", k=79))
        for _ in range(1000)
    ]
    return as_input(1000, targets)
