"""Floats that keep many more digits through sums and products.

A recurrence with a repeated root cancels its leading digits, the more so the further
it is run, and plain floats have none left.
"""

from typing import Any, List

_DIGITS = 300


class _Precise(float):
    def __new__(cls, number: Any, context: Any) -> "_Precise":
        return super().__new__(cls, number)

    def __init__(self, number: Any, context: Any) -> None:
        self.number, self.context = number, context  # a Decimal, and its precision

    def __add__(self, other: Any) -> "_Precise":
        other = _decimal(other, self.context)
        return _Precise(self.context.add(self.number, other), self.context)

    def __mul__(self, other: Any) -> "_Precise":
        other = _decimal(other, self.context)
        return _Precise(self.context.multiply(self.number, other), self.context)

    def __sub__(self, other: Any) -> Any:
        return self + -1 * other

    def __rsub__(self, other: Any) -> Any:
        return self * -1 + other

    def __pos__(self) -> "_Precise":
        return self

    __radd__, __rmul__ = __add__, __mul__


def _decimal(number: Any, context: Any) -> Any:
    if isinstance(number, _Precise):
        return number.number
    if isinstance(number, float):
        return context.create_decimal_from_float(number)
    return context.divide(number.numerator, number.denominator)


def _precise_rows(rows: List[List[Any]]) -> List[List[Any]]:
    """The rows themselves, unless one of them holds a float."""
    if not any(isinstance(x, float) for row in rows for x in row):
        return rows
    from decimal import MAX_EMAX, MIN_EMIN, Context  # slow to load on PyPy

    context = Context(_DIGITS, Emin=MIN_EMIN, Emax=MAX_EMAX, traps=[])
    return [[_Precise(_decimal(x, context), context) for x in row] for row in rows]
