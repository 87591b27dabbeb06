"""What a float may stand for, since it was rounded before it reached us.

Each number has several readings: as it is given, grown by its rounding, and shaken by
it in a few different ways. An answer that they do not agree on is not known.
"""

from math import frexp, sin
from typing import Any, List

_GIVEN = 0
_GROWN = 1
_SHAKEN = 2  # and the readings after it
# By reading, how much further from 1 a sum may be and still count as chances. Within
# this, it could be a tiny leak, or the rounding of thousands of additions.
_SLACK = (0,) + (5e-14,) * 5


class _Exact(float):
    """A float that was worked out from others, and keeps its readings as Fractions."""

    readings: List[Any]


def _reading(number: Any, way: int) -> Any:
    """One reading of the number, as a Fraction."""
    from fractions import Fraction  # here, since it is slow to load

    if isinstance(number, _Exact):
        return number.readings[way]
    is_rounded = isinstance(number, float) and frexp(number)[0] * 2**43 % 1 != 0
    if way == _GIVEN or not is_rounded:
        return Fraction(number)
    typed = f"{number:.13g}"
    if float(typed) == number:  # such as 0.1, which can hardly mean anything else
        return Fraction(typed)
    # The share depends only on the value, so that equal floats stay equal.
    share = 1 if way == _GROWN else 2 * sin(hash(number) % 999_983 * way)
    return Fraction(number) * (1 + Fraction(share) / 2**53)


def _from_readings(*readings: Any) -> _Exact:
    number = _Exact(readings[_GIVEN])
    number.readings = list(readings)
    return number
