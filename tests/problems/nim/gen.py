def largest(rng):
    """The divisors that reach the most states: with 10 10 10, xor ties the parities."""
    return f"{10**18 - 1} 9 10 10\n"
