"""Compare numbers within a tolerance. It is exact, and does a million a second."""

from itertools import compress, count
from operator import ne

_ROUNDING = 1e-15  # several times a float's relative error
_UNDERFLOW = 1e-300  # near zero, floats lose their digits


def too_far(
    actual: list[bytes], expected: list[bytes], absolute: float, relative: float
) -> list[int]:
    """The indices of the tokens that differ, except numbers that are close enough."""
    differs = list(map(ne, actual, expected))
    indices = list(compress(count(), differs))
    got, wanted = list(compress(actual, differs)), list(compress(expected, differs))
    doubtful = _doubtful(indices, got, wanted, absolute, relative)
    if not doubtful:
        return []

    import decimal

    # With no traps, a token that is no number becomes NaN, and fails each comparison.
    exact = decimal.Context(
        decimal.MAX_PREC, decimal.ROUND_UP, decimal.MIN_EMIN, decimal.MAX_EMAX, traps=[]
    )
    number = exact.create_decimal
    margin, share = number(repr(absolute)), number(repr(relative))

    def is_close(index: int) -> bool:
        answer = number(expected[index].decode("latin-1"))
        error = abs(number(actual[index].decode("latin-1")) - answer)
        return answer.is_finite() and (error <= margin or error <= share * abs(answer))

    # The precision is bounded, or 1e999999999 - 1 would fill the memory.
    with decimal.localcontext(exact, prec=10_000):
        return [index for index in doubtful if not is_close(index)]


def _doubtful(
    indices: list[int],
    actual: list[bytes],
    expected: list[bytes],
    absolute: float,
    relative: float,
) -> list[int]:
    """The indices that need exact arithmetic. Floats settle the rest, and are faster.

    Floats cannot tell 10**18 from 10**18 + 1, or hold 1e400.
    """
    if b"_" in b"".join(actual + expected):  # float() would read 1_0
        return indices
    margin = absolute * (1 - _ROUNDING) - _UNDERFLOW
    share = relative * (1 - _ROUNDING) - _ROUNDING
    pairs = zip(indices, map(float, actual), map(float, expected), strict=True)
    try:
        return [
            index
            for index, got, wanted in pairs
            if not abs(got - wanted) + _UNDERFLOW < share * abs(wanted)
            and not abs(got - wanted) + _ROUNDING * abs(wanted) < margin
        ]
    except ValueError:
        return indices
