"""Answers in floats that are right to 1e-6, or a ValueError.

Work that could magnify rounding is done again with its numbers nudged. If that
moves the answer, the work is done in long Decimals. What then remains is the rounding
in the arguments, which is tried with nudges in the same way.
"""

from itertools import count
from math import inf, isfinite, sin
from typing import Any, Callable, Dict, List, Tuple

from snippets._algebra.arguments import _Matrix, _Row
from snippets._algebra.readings import _GIVEN, _GROWN, _SHAKEN, _SLACK, _Exact, _reading

_Solve = Callable[[_Matrix, List[int]], _Matrix]  # from vectors and ks to answers
_Settle = Callable[[_Matrix], _Matrix]  # takes each power before it is multiplied
_Method = Callable[[_Matrix, _Settle], _Solve]
_Run = Tuple[_Matrix, _Matrix]  # the answers, and the sizes of the powers on the way

_USE_DECIMALS = "pass Decimals, after decimal.getcontext().prec = 100"


def _too_large() -> ValueError:
    return ValueError(f"the answer is too large for a float; {_USE_DECIMALS}")


def _uncertain() -> ValueError:
    return ValueError(f"floats cannot give this to 1e-6; lower k, or {_USE_DECIMALS}")


def _check_finite(rows: _Matrix) -> None:
    if any(isinstance(x, float) and not isfinite(x) for row in rows for x in row):
        raise ValueError("a number is inf or nan; write 0 where there is no move")


def _are_close(a: _Matrix, b: _Matrix, parts: int, floor: Any) -> bool:
    """Whether they differ by at most one part in so many, plus the floor."""
    pairs = (pair for rows in zip(a, b) for pair in zip(*rows))
    return all(abs(x - y) * parts <= abs(x) + floor * parts < inf for x, y in pairs)


def _agree(run: _Run, other: _Run, parts: int, floor: Any) -> bool:
    """Two runs that have lost their digits can both end at 0, but by different ways."""
    took_one_way = _are_close(run[1], other[1], 1000, floor)
    return took_one_way and _are_close(run[0], other[0], parts, floor)


def _fit_floats(rows: _Matrix) -> bool:
    """A huge factor could bring back a product that had vanished below 1e-308."""
    return all(type(x) is not _Exact and abs(x) < 1e99 for row in rows for x in row)


def _as_floats(rows: _Matrix, way: int) -> _Matrix:
    """The numbers as they are given, or each nudged by a few roundings."""
    if way == _GIVEN:
        return [list(map(float, row)) for row in rows]
    shares = (1 if way == _GROWN else 2 * sin(i * i) for i in count(1))
    return [[float(x) * (1 + next(shares) / 2**50) for x in row] for row in rows]


def _as_decimals(rows: _Matrix, way: int, digits: int) -> _Matrix:
    """One reading of the numbers, with noise in the last of the digits.

    Without it, a sum such as 2^k + 1 - 2^k would be 0 at each precision alike.
    """
    from decimal import Decimal  # here, since it is slow to load on PyPy

    noise = (Decimal(sin(i * i)).scaleb(3 - digits) for i in count(1))
    exact = [[_reading(x, way) for x in row] for row in rows]
    rounded = [[Decimal(x.numerator) / x.denominator for x in row] for row in exact]
    return [[x + x * next(noise) for x in row] for row in rounded]


def _in_decimals(run: Callable[..., _Run], numbers: _Row, k: int) -> _Matrix:
    """The answers from as many digits as they need, if all the readings agree."""
    from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext

    tiny = Decimal("1e-12")

    def read(way: int, digits: int) -> _Run:
        with localcontext() as context:
            context.prec = digits
            return run(_as_decimals, way, digits)

    with localcontext(Context(Emin=MIN_EMIN, Emax=MAX_EMAX, traps=[])):
        for spare in (80, 250, 1000):
            digits = spare + 20 * (k.bit_length() // 64 + 1)
            given = read(_GIVEN, digits)
            if _agree(given, read(_GIVEN, digits - 10), 10**8, tiny):
                break
        else:
            raise _uncertain()
        answers = _as_floats(given[0], _GIVEN)
        if not all(isfinite(x) for row in answers for x in row):
            raise _too_large()
        # A sum that cancels to about 0 can only be right in absolute terms.
        floor = Decimal("5e-7") if min(numbers) < 0 else tiny
        is_near_limit = False  # then one shaken reading could agree by luck
        for way in range(_GROWN, len(_SLACK)):
            if way > _SHAKEN and not is_near_limit:
                break
            if any(_reading(x, way) != _reading(x, _GIVEN) for x in numbers):
                other = read(way, digits)
                if not _agree(given, other, 2 * 10**6, floor):
                    raise _uncertain()
                is_near_limit |= not _agree(given, other, 10**10, tiny)
    return answers


class _FloatSolver:
    """Runs a method on the rows of a matrix or a rule, and checks its answers.

    rescale(power, slack) must give the power with its chances adding up to 1 again.
    `is_chain` says that the rows hold nothing but such chances.
    """

    def __init__(
        self,
        rows: _Matrix,
        method: _Method,
        rescale: Callable[[_Matrix, float], _Matrix],
        is_chain: bool,
    ) -> None:
        _check_finite(rows)
        self.rows, self.method = rows, method
        self.rescale, self.is_chain = rescale, is_chain
        self.is_signed = any(x < 0 for row in rows for x in row)
        self.fits_floats = _fit_floats(rows)
        self.prepared: Dict[Tuple[int, ...], Tuple[_Solve, _Matrix]] = {}

    def prepare(self, rows: _Matrix, slack: float) -> Tuple[_Solve, _Matrix]:
        sizes: _Matrix = []

        def settle(power: _Matrix) -> _Matrix:
            if self.is_signed:
                sizes.append([sum(map(abs, row)) for row in power])
            return self.rescale(power, slack)

        return self.method(rows, settle), sizes

    def solve(self, vectors: _Matrix, ks: List[int]) -> _Matrix:
        _check_finite(vectors)

        def run(read: Callable[..., _Matrix], way: int, *digits: int) -> _Run:
            key = (way, *digits)
            if key not in self.prepared:
                self.prepared[key] = self.prepare(read(self.rows, *key), _SLACK[way])
            solve, sizes = self.prepared[key]
            return solve(read(vectors, *key), ks), sizes

        entries = [x for vector in vectors for x in vector]
        cancels = self.is_signed or any(x < 0 for x in entries)
        if self.fits_floats and _fit_floats(vectors):
            given = run(_as_floats, _GIVEN)
            total = sum(map(sum, given[0]))
            if total == inf and not cancels:
                raise _too_large()
            is_steady = self.is_chain or max(ks) * len(self.rows[0]) < 2**30
            if is_steady and isfinite(total) and not cancels:
                return given[0]
            # With nothing to cancel, growing every number is the worst that can happen.
            # Otherwise a nudge is only a sample, which needs a margin.
            ways = [_GROWN, _SHAKEN] if cancels else [_GROWN]
            parts = 10**8 if cancels else 10**6
            floor = 1e-12 * min(1, max(map(abs, entries), default=1))
            if all(_agree(given, run(_as_floats, way), parts, floor) for way in ways):
                return given[0]
        return _in_decimals(
            run, [x for row in self.rows for x in row] + entries, max(ks)
        )
