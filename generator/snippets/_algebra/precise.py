"""Floats that keep 300 digits through sums and products.

A recurrence with a repeated root cancels more leading digits the further it is run,
and plain floats soon have none left.
"""

from typing import Any, List

_DIGITS = 300


class _Precise(float):
    """A float that carries its value as a long Decimal too. +x is a plain float."""

    digits: Any
    context: Any  # the Decimal's precision

    def __add__(self, other: Any) -> Any:
        if isinstance(other, complex):
            return +self + other
        total = self.context.add(self.digits, _decimal(other, self.context))
        return _precise(total, self.context)

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, complex):
            return +self * other
        product = self.context.multiply(self.digits, _decimal(other, self.context))
        return _precise(product, self.context)

    def __sub__(self, other: Any) -> Any:
        return self + -1 * other

    def __rsub__(self, other: Any) -> Any:
        return self * -1 + other

    __radd__, __rmul__ = __add__, __mul__


def _precise(digits: Any, context: Any) -> _Precise:
    number = _Precise(digits)
    number.digits, number.context = digits, context
    return number


def _decimal(number: Any, context: Any) -> Any:
    if isinstance(number, _Precise):
        return number.digits
    if isinstance(number, float):
        return context.create_decimal_from_float(number)
    return context.divide(number.numerator, number.denominator)


def _precise_rows(rows: List[List[Any]]) -> List[List[Any]]:
    """The rows with every number made _Precise if any is a float, or else unchanged."""
    if not any(isinstance(x, float) for row in rows for x in row):
        return rows
    from decimal import MAX_EMAX, MIN_EMIN, Context  # slow to load on PyPy

    context = Context(_DIGITS, Emin=MIN_EMIN, Emax=MAX_EMAX, traps=[])
    return [[_precise(_decimal(x, context), context) for x in row] for row in rows]
