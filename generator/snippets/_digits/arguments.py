from typing import List, Optional, Sequence, Tuple, Union

_Bound = Union[int, str, bytes]

_ALPHABET = b"0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_VALUES = bytes.maketrans(_ALPHABET, bytes(range(len(_ALPHABET))))


def _digits(bound: _Bound, base: int, name: str) -> Sequence[int]:
    """The digits of an int, or of text that is written in the base."""
    if isinstance(bound, int) and bound >= 0:
        # Dividing a long int is slow, so find its digits in base**2 and split those.
        pairs = _digits(bound, base**2, name) if bound >= base**2 else [bound]
        digits = [digit for pair in pairs for digit in divmod(pair, base)]
        return digits if digits[0] else digits[1:]
    text = bound.encode() if isinstance(bound, str) else bound
    text = text.strip().lower() if isinstance(text, bytes) else b""
    if text and base <= len(_ALPHABET) and not text.translate(None, _ALPHABET[:base]):
        return (text.lstrip(b"0") or b"0").translate(_DIGIT_VALUES)
    raise ValueError(f"{name} is not a bound in base {base}: {bound!r:.40}")


def _padded(digits: Sequence[int], width: Optional[int], name: str) -> List[int]:
    """The digits, with zeros before them if there is a width to fill."""
    if width is not None and len(digits) > width:
        raise ValueError(f"{name} has more digits than the table's width, {width}")
    return [0] * (width - len(digits) if width else 0) + list(digits)


def _half_open(
    lo: _Bound, hi: _Bound, base: int, width: Optional[int] = None
) -> Tuple[List[int], List[int]]:
    """The digits of lo and of hi + 1, at one length. An empty range gives 0 and 0.

    The 1 is added without a carry, so the very last digit may equal the base.
    """
    first = _digits(lo, base, "lo")
    end = [-1] if isinstance(hi, int) and hi < 0 else list(_digits(hi, base, "hi"))
    end[-1] += 1
    low = [0] * (len(end) - len(first)) + list(first)
    if len(low) > len(end) or low >= end:
        low, end = [0], [0]
    return _padded(low, width, "hi"), _padded(end, width, "hi")


def _check_modulus(mod: Optional[int]) -> None:
    if mod is not None and not (isinstance(mod, int) and mod >= 1):
        raise ValueError("mod must be None or an int of at least 1")
