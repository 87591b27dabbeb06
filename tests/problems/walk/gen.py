from snippets.inputs import lines


def largest(rng):
    """Each bit of K costs a product, and each 1 bit a second one."""
    rows = [[int(i != j and rng.random() < 0.5) for j in range(50)] for i in range(50)]
    return lines([50, 2**59 - 1], *rows)
