def generate(rng):
    limit = rng.randint(1, 10 ** rng.randint(1, 4))
    return f"{limit}\n{rng.randint(1, rng.choice([10, 30, 100]))}\n"


def largest(rng):
    return "9" + "".join(rng.choices("0123456789", k=9999)) + "\n100\n"
