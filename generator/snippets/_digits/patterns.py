"""Counting the accepted numbers that fit a pattern of digits and question marks.

Time: O(states * base) for each question mark, and O(states) for each digit.
"""

from operator import itemgetter
from typing import List, Optional, Sequence, Union

from snippets._digits.arguments import _ALPHABET, _DIGIT_VALUES, _check_modulus
from snippets._digits.table import _BLANK, DigitTable
from snippets.interpreter import ON_PYPY

_ANY_DIGIT = 63  # the byte of "?"


def _symbols(pattern: Union[str, bytes], base: int) -> bytes:
    """For each place of the pattern, its digit or _ANY_DIGIT."""
    text = pattern.encode() if isinstance(pattern, str) else pattern
    if isinstance(text, bytes) and base <= len(_ALPHABET):
        text = text.strip().lower()
        if text and not text.translate(None, _ALPHABET[:base] + b"?"):
            return text.translate(_DIGIT_VALUES)
    raise ValueError(f"not a pattern of ? and digits in base {base}: {pattern!r:.40}")


def _ways_by_loops(
    rows: List[List[int]], ways: List[int], symbols: bytes, mod: Optional[int]
) -> Sequence[int]:
    """Each state's ways to read the symbols, in the plain loops that a JIT likes."""
    columns = [list(column) for column in zip(*rows)]
    for symbol in reversed(symbols):
        totals = [0] * len(rows)
        for column in columns if symbol == _ANY_DIGIT else [columns[symbol]]:
            for state in range(len(rows)):
                totals[state] += ways[column[state]]
        ways = [total % mod for total in totals] if mod else totals
    return ways


def _ways_by_getters(
    rows: List[List[int]], ways: Sequence[int], symbols: bytes, mod: Optional[int]
) -> Sequence[int]:
    """Each state's ways to read the symbols, with the inner loops left to C."""
    by_state = [itemgetter(*row) for row in rows]
    by_digit = [itemgetter(*column) for column in zip(*rows)]
    for symbol in reversed(symbols):
        if symbol != _ANY_DIGIT:
            ways = by_digit[symbol](ways)
        elif mod:
            ways = [sum(pick(ways)) % mod for pick in by_state]
        else:
            ways = [sum(pick(ways)) for pick in by_state]
    return ways


def count_matching(
    table: DigitTable, pattern: Union[str, bytes], mod: Optional[int] = None
) -> int:
    """How many accepted numbers, padded with zeros, fit a pattern such as "?2?5"."""
    _check_modulus(mod)
    symbols = _symbols(pattern, table.base)
    table.explore(len(symbols))
    ways = [int(accepts) for accepts in table.accepts[: table.reach[len(symbols)]]]
    # States that only the last digit reaches never read one, so any row will do.
    rows = table.successors[: table.reach[len(symbols) - 1]]
    rows += [rows[0]] * (len(ways) - len(rows))
    read = _ways_by_loops if ON_PYPY else _ways_by_getters
    count = read(rows, ways, symbols, mod)[_BLANK]
    return count % mod if mod else count
