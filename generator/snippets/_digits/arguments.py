"""Reading and checking the arguments of a query."""

from typing import List, Optional, Sequence, Tuple, Union

_Bound = Union[int, str, bytes]

_ALPHABET = b"0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_VALUES = bytes.maketrans(_ALPHABET, bytes(range(len(_ALPHABET))))


def _digits(bound: _Bound, base: int) -> Sequence[int]:
    """The digits of an int, or of text written in the base, however long."""
    if isinstance(bound, int) and bound >= 0:
        # Splitting digits of base**2 in two spares a long division for each digit.
        pairs = _digits(bound, base**2) if bound >= base**2 else [bound]
        digits = [digit for pair in pairs for digit in divmod(pair, base)]
        return digits if digits[0] else digits[1:]
    text = bound.encode() if isinstance(bound, str) else bound
    if isinstance(text, bytes) and base <= len(_ALPHABET):
        text = text.strip().lower()
        if text and not text.translate(None, _ALPHABET[:base]):
            return text.lstrip(b"0").translate(_DIGIT_VALUES)
    raise ValueError(f"not a bound in base {base}: {bound!r:.40}")


def _half_open(lo: _Bound, hi: _Bound, base: int) -> Tuple[List[int], List[int]]:
    """The digits of lo and hi + 1 at hi's length, or two zeros for an empty range.

    The 1 is not carried, so the very last digit may equal the base.
    """
    first = _digits(lo, base)
    last = [-1] if isinstance(hi, int) and hi < 0 else _digits(hi, base)
    length = max(1, len(first), len(last))
    low, end = ([0] * (length - len(digits)) + list(digits) for digits in (first, last))
    end[-1] += 1
    return (low, end) if low < end else ([0], [0])


def _check_modulus(mod: Optional[int]) -> None:
    if mod is not None and not (isinstance(mod, int) and mod >= 1):
        raise ValueError("mod must be None or an int of at least 1")
