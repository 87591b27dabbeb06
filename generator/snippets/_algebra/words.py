"""Sums of rows in machine words, which is the fastest way on PyPy if mod < 2^30.

Division is slow, so no inner loop has one. The products are subtracted from a total
that starts at 0, and a multiple of the modulus is added whenever it falls below 0.
A word has room for eight products between two such checks.
"""

from typing import List, Tuple

from snippets._algebra.arguments import _Matrix, _Row


def _fits_words(mod: int) -> bool:
    return mod < 2**30


def _subtract_eight(
    totals: _Row, offset: int, weights: _Row, rows: _Matrix, width: int, mod: int
) -> None:
    """Subtract a weighted sum of eight rows from totals[offset : offset + width]."""
    x0, x1, x2, x3, x4, x5, x6, x7 = weights
    b0, b1, b2, b3, b4, b5, b6, b7 = rows
    if not x0 | x1 | x2 | x3 | x4 | x5 | x6 | x7:
        return
    multiple = 8 * mod * mod
    for j in range(width):
        total = totals[offset + j] - x0 * b0[j] - x1 * b1[j] - x2 * b2[j] - x3 * b3[j]
        total -= x4 * b4[j] + x5 * b5[j] + x6 * b6[j] + x7 * b7[j]
        totals[offset + j] = total + (total >> 63 & multiple)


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
        used = min(len(weights), len(rows))
        weights, rows = weights + [0] * 7, rows + self.spare
        for i in range(0, used, 8):
            xs, eight = weights[i : i + 8], rows[i : i + 8]
            _subtract_eight(totals, 0, xs, eight, self.count, mod)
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
            _subtract_eight(totals, 0, x, eight, width, mod)
        return _negated(totals[: len(row)], mod)


def _word_convolution(p: _Row, q: _Row, mod: int) -> _Row:
    """The product of two polynomials. It ends in some zeros."""
    moved = [[0] * i + q + [0] * (7 - i) for i in range(8)]
    totals, weights = [0] * (len(p) + len(q) + 7), p + [0] * 7
    for i in range(0, len(p), 8):
        _subtract_eight(totals, i, weights[i : i + 8], moved, len(q) + 7, mod)
    return _negated(totals, mod)
