"""Sums of rows in machine words, which is the fastest way on PyPy if mod < 2^30.

Division is slow, so no inner loop has one. The products are subtracted from a total
that starts at 0, and a multiple of the modulus is added whenever it falls below 0.
A word has room for eight products between two such checks.
"""

from typing import List, Tuple

from snippets._algebra.arguments import _Matrix, _Row


def _fits_words(mod: int) -> bool:
    return mod < 2**30


def _subtract_rows(
    totals: _Row, weights: _Row, rows: _Matrix, width: int, mod: int, slide: int = 0
) -> None:
    """Subtract a weighted sum of rows from the totals, eight rows at a time.

    Any rows after the last full eight are left out. With a slide of 1, the eight from
    row i on are moved i places to the right.
    """
    multiple = 8 * mod * mod
    for i in range(0, min(len(weights), len(rows)) - 7, 8):
        x0, x1, x2, x3 = weights[i], weights[i + 1], weights[i + 2], weights[i + 3]
        x4, x5, x6, x7 = weights[i + 4], weights[i + 5], weights[i + 6], weights[i + 7]
        if not x0 | x1 | x2 | x3 | x4 | x5 | x6 | x7:
            continue
        b0, b1, b2, b3 = rows[i], rows[i + 1], rows[i + 2], rows[i + 3]
        b4, b5, b6, b7 = rows[i + 4], rows[i + 5], rows[i + 6], rows[i + 7]
        at = i * slide
        for j in range(width):
            total = totals[at + j] - x0 * b0[j] - x1 * b1[j] - x2 * b2[j] - x3 * b3[j]
            total -= x4 * b4[j] + x5 * b5[j] + x6 * b6[j] + x7 * b7[j]
            totals[at + j] = total + (total >> 63 & multiple)


def _negated(row: _Row, mod: int) -> _Row:
    return [-x % mod for x in row]


class _Words:
    """What _Slots does with long ints, for rows of `count` numbers in plain lists."""

    def __init__(self, count: int, mod: int) -> None:
        self.count, self.mod = count, mod
        self.spare = [[0] * count] * 7  # rows to fill up the last eight

    def pack(self, row: _Row) -> _Row:
        return row + [0] * (self.count - len(row))

    unpack = pack

    def combined(self, weights: _Row, rows: _Matrix) -> _Row:
        totals, mod = [0] * self.count, self.mod
        _subtract_rows(totals, weights + [0] * 7, rows + self.spare, self.count, mod)
        return _negated(totals, mod)

    def eliminated(self, row: _Row, echelon: List[Tuple[int, int, _Row]]) -> _Row:
        mod, rows = self.mod, [other for _, _, other in echelon] + self.spare
        totals = self.pack(_negated(row, mod))
        for i in range(0, len(echelon), 8):
            b0, b1, b2, b3, b4, b5, b6, _ = eight = rows[i : i + 8]
            x = [0] * 8
            for t in range(min(8, len(echelon) - i)):
                # Each weight depends on those before it, which are yet to be applied.
                j, content, _ = echelon[i + t]
                entry = x[0] * b0[j] + x[1] * b1[j] + x[2] * b2[j] + x[3] * b3[j]
                entry += x[4] * b4[j] + x[5] * b5[j] + x[6] * b6[j] - totals[j]
                x[t] = entry % mod // content
            # Row t of the echelon has only t + 1 weights after its vector.
            width = min(len(row), self.count // 2 + i + 8)
            _subtract_rows(totals, x, eight, width, mod)
        return _negated(totals[: len(row)], mod)


def _word_convolution(p: _Row, q: _Row, mod: int) -> _Row:
    """The product of two polynomials. It ends in some zeros."""
    moved = [[0] * i + q + [0] * (7 - i) for i in range(8)]
    totals, rows = [0] * (len(p) + len(q) + 7), moved * (len(p) // 8 + 1)
    _subtract_rows(totals, p + [0] * 7, rows, len(q) + 7, mod, slide=1)
    return _negated(totals, mod)
