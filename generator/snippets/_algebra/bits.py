"""Products of matrices of bits. A row is an int, whose bit j is column j."""

import operator
from typing import Iterable, List, Optional


def _checked_bits(rows: Iterable[int], width: Optional[int], name: str) -> List[int]:
    """A new list of the rows, which may have any width if `width` is None."""
    checked = []
    for row in rows:
        if not hasattr(row, "__index__"):
            raise TypeError(f"a row of {name} must be an int, not {row!r:.40}")
        row = int(row)
        if row < 0:
            raise ValueError(f"a row of {name} is negative")
        if width is not None and row >> width:
            found = f"a row of {name} has bit {row.bit_length() - 1} set"
            raise ValueError(f"{found}, but may have only {width} columns")
        checked.append(row)
    return checked


def _bit_by_bit(row: int, b: List[int], xor: bool) -> int:
    """row * b, in one operation for each set bit."""
    total = 0
    while row:
        j = row.bit_length() - 1
        total = total ^ b[j] if xor else total | b[j]
        row ^= 1 << j
    return total


def _four_russians(a: List[int], b: List[int], xor: bool) -> List[int]:
    """a * b, in one operation for each byte of a.

    Every eight rows of b get a table of their 256 sums, which a's bytes look up.
    """
    add, size = operator.xor if xor else operator.or_, (len(b) + 7) // 8
    data = b"".join([row.to_bytes(size, "little") for row in a])
    product = [0] * len(a)
    for place in range(size):
        table = [0]
        for row in b[8 * place : 8 * place + 8]:
            table += [x ^ row for x in table] if xor else [x | row for x in table]
        product = list(map(add, product, map(table.__getitem__, data[place::size])))
    return product


def _bit_product(a: List[int], b: List[int], xor: bool) -> List[int]:
    rows = list(set(a))  # a high Boolean power has few different rows
    ones = sum([bin(row).count("1") for row in rows])
    if 3 * ones < (len(rows) + 256) * len(b) // 8:  # a bit costs three look-ups
        products = [_bit_by_bit(row, b, xor) for row in rows]
    else:
        products = _four_russians(rows, b, xor)
    product_of = dict(zip(rows, products))
    return [product_of[row] for row in a]
