# AtCoder abc317_f: Nim
# https://atcoder.jp/contests/abc317/tasks/abc317_f
# Generated from solutions/src/nim.py: edit that file, not this one.
# cpkit 1 3058b0fdaa12 f14754c79c26

"""How many triples of numbers in 1..N, each a multiple of its A, have xor 0, modulo
998244353?

Read the three numbers side by side, a bit of each at a time. Bits whose xor is 1
end the triple, and the state is the three remainders so far.
"""

import sys
from collections import defaultdict
from itertools import chain, islice, product

# ---- snippets._digits.arguments ----

# Reading and checking the arguments of a query.

_ALPHABET = b"0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_VALUES = bytes.maketrans(_ALPHABET, bytes(range(len(_ALPHABET))))


def _digits(bound, base, name):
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


def _half_open(lo, hi, base):
    """The digits of lo and of hi + 1, at one length. An empty range gives 0 and 0.

    The 1 is added without a carry, so the very last digit may equal the base.
    """
    first = _digits(lo, base, "lo")
    end = [-1] if isinstance(hi, int) and hi < 0 else list(_digits(hi, base, "hi"))
    end[-1] += 1
    low = [0] * (len(end) - len(first)) + list(first)
    return (low, end) if len(low) == len(end) and low < end else ([0], [0])


def _check_modulus(mod):
    if mod is not None and not (isinstance(mod, int) and mod >= 1):
        raise ValueError("mod must be None or an int of at least 1")


# ---- snippets._digits.tuples ----

# Counting tuples of numbers, whose digits an automaton reads side by side.
#
# Time: O(digits * states * base**n) for n numbers. It is up to 3**n times that if one
# state can be reached both on and off each number's bounds.

_AT_LO, _AT_HI = 1, 2  # a number is tied to its lo, to its hi, or to both
_MOST_AT_ONCE = 10**6  # states or moves at one place
_MOST_KEPT = 10**5  # moves or results of step that are kept for later places


def _padded_ranges(ranges, base):
    """The digits of each lo and hi, all at one length."""
    pairs = list(ranges) if hasattr(ranges, "__iter__") else []
    are_pairs = all(isinstance(p, (tuple, list)) and len(p) == 2 for p in pairs)
    if not pairs or not are_pairs:
        raise ValueError("ranges must be a list of one or more (lo, hi) pairs")
    try:
        spans = [_half_open(lo, hi, base) for lo, hi in pairs]
    except ValueError as error:
        raise ValueError(f"in ranges, {error}") from None
    length = max(len(end) for _, end in spans)
    padded = []
    for low, end in spans:
        zeros = [0] * (length - len(end))
        padded.append((zeros + low, zeros + end[:-1] + [end[-1] - 1]))
    return padded


def _moves(ties, limits, base):
    """The digits that may come next, and the ties after them. The limits are this
    place's digits of the first number's lo and hi, then of the second's, and so on.
    """
    choices, next_ties = [], []
    for tie, least, most in zip(ties, limits[::2], limits[1::2]):
        digits = range(least if tie & _AT_LO else 0, most + 1 if tie & _AT_HI else base)
        matches = [
            (_AT_LO if digit == least else 0) | (_AT_HI if digit == most else 0)
            for digit in digits
        ]
        choices.append(digits)
        next_ties.append([tie & match for match in matches])
    moves = list(islice(zip(product(*choices), product(*next_ties)), _MOST_AT_ONCE + 1))
    if len(moves) > _MOST_AT_ONCE:
        raise ValueError(f"too many tuples of digits (over {_MOST_AT_ONCE}) at a place")
    return moves


def count_tuples(start, step, accept, ranges, base=2, mod=None):
    """How many tuples, with each number in its (lo, hi), lead to an accepted state.

    step(state, digits) gives the next state, or None to reject. It reads a digit of
    each number, highest first. Zeros pad every number to the length of the largest hi.
    """
    _check_modulus(mod)
    if not isinstance(base, int) or not 2 <= base <= 10**6:
        raise ValueError("base must be an int from 2 to 10**6")
    bounds = _padded_ranges(ranges, base)
    if any(low > high for low, high in bounds):
        return 0
    # A lo of 0 rules nothing out, so it needs no tie, and fewer ties make less work.
    first_ties = tuple(_AT_LO | _AT_HI if any(low) else _AT_HI for low, _ in bounds)
    layer = {first_ties: {1: 1}}  # how many prefixes, by ties and by state
    known_moves = {}
    # While there is room to keep its results, step is called only once for each state
    # and digits, and a layer holds indices into `states`, since ints hash faster.
    states, spare = [None, start], _MOST_KEPT
    index_of = {start: 1, None: 0}
    known_steps = defaultdict(dict)

    def learn(index, digits):
        nonlocal spare
        after = step(states[index], digits)
        found = index_of.setdefault(after, len(states))
        if found == len(states):
            states.append(after)
        if spare:
            known_steps[digits][index], spare = found, spare - 1
        return found

    for limits in zip(*chain(*bounds)):
        following = {}
        room = _MOST_AT_ONCE
        for ties, counts in layer.items():
            moves = known_moves.get((ties, limits)) or _moves(ties, limits, base)
            if len(known_moves) * base ** len(ties) < _MOST_KEPT:
                known_moves[ties, limits] = moves
            for digits, next_ties in moves:
                totals = following.get(next_ties, {})
                room += len(totals)
                if states:
                    known = known_steps[digits]
                    for index, count in counts.items():
                        after = known.get(index)
                        if after is None:
                            after = learn(index, digits)
                        if after:
                            totals[after] = totals.get(after, 0) + count
                else:
                    for state, count in counts.items():
                        result = step(state, digits)
                        if result is not None:
                            totals[result] = totals.get(result, 0) + count
                room -= len(totals)
                if room < 0:
                    raise ValueError(f"too many states (over {_MOST_AT_ONCE}) at once")
                if totals:
                    following[next_ties] = totals
        if mod:
            for totals in following.values():
                for state in totals:
                    totals[state] %= mod
        layer = following
        if states and not spare:  # from here on, layers hold the states themselves
            for ties, counts in layer.items():
                layer[ties] = {states[index]: n for index, n in counts.items()}
            states = []
    total = 0
    for counts in layer.values():
        for key, count in counts.items():
            total += count if accept(states[key] if states else key) else 0
    return total % mod if mod else total


# ---- solution ----


def main():
    limit, a1, a2, a3 = map(int, sys.stdin.read().split())

    def step(remainders, bits):
        x, y, z = bits
        if x ^ y ^ z:
            return None
        r1, r2, r3 = remainders
        return (2 * r1 + x) % a1, (2 * r2 + y) % a2, (2 * r3 + z) % a3

    count = count_tuples(
        start=(0, 0, 0),
        step=step,
        accept=lambda remainders: remainders == (0, 0, 0),
        ranges=[(1, limit)] * 3,
        mod=998244353,
    )
    print(count)


if __name__ == "__main__":
    main()
