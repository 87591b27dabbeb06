"""Six players form three teams of two. In each round, the player of each team who
arrives earlier joins the first group, and the other joins the second. A group starts
when its last member arrives. Its members get 300 XP for every full 7 s up to second
240, and then 1800 XP if 2 s or more are left over. Who first has X XP, and in which
round?

What a group gains in a round depends only on when it starts, so it comes from a table.
The exact seconds matter only in the round in which someone reaches X.
"""

import sys
from itertools import chain, islice
from typing import Iterator, List

ROUND_END = 240
STUN_SECONDS, STUN_XP = 7, 300
POISON_SECONDS, POISON_XP = 2, 1800
PLAYERS = range(6)

# Each player's XP is a field of one shared integer, so one addition pays a whole
# group. A field holds XP - goal + REACHED, so its top bit is set once the player has
# reached the goal, and one AND finds any winner.
FIELD = 32
REACHED = 1 << FIELD - 1


def pack(values: List[int]) -> int:
    return sum(value << FIELD * player for player, value in enumerate(values))


def unpack(packed: int) -> List[int]:
    return [(packed >> FIELD * player) % (1 << FIELD) for player in PLAYERS]


def gain(start: int) -> int:
    """The XP for each member of a group that starts at this second."""
    stuns, left_over = divmod(ROUND_END - start, STUN_SECONDS)
    return stuns * STUN_XP + (POISON_XP if left_over >= POISON_SECONDS else 0)


def payouts() -> List[List[int]]:
    """The packed gains of each group, for each second at which it may start.

    A group is a number whose bit t is set if it has the higher id of team t.
    """
    gains = [gain(start) for start in range(ROUND_END + 1)]
    table = []
    for group in range(8):
        members = pack([group >> player // 2 & 1 == player % 2 for player in PLAYERS])
        table.append([xp * members for xp in gains])
    return table


def round_winner(lacking: List[int], times: List[int]) -> int:
    """The id of the player who first gains what they lack. The lower id wins a tie."""
    is_early = [(times[p], p) < (times[p ^ 1], p ^ 1) for p in PLAYERS]
    finishes = []
    for player in PLAYERS:
        start = max(times[p] for p in PLAYERS if is_early[p] == is_early[player])
        if gain(start) >= lacking[player]:
            stuns = (lacking[player] + STUN_XP - 1) // STUN_XP
            finishes.append((min(start + stuns * STUN_SECONDS, ROUND_END), player + 1))
    return min(finishes)[1]


def play(goal: int, xp: List[int], times: List[int], payout: List[List[int]]) -> str:
    for player in PLAYERS:
        if xp[player] >= goal:
            return f"{player + 1} 0"
    packed = pack([value - goal + REACHED for value in xp])
    anyone_reached = pack([REACHED] * 6)
    for done, (a, b, c, d, e, f) in enumerate(zip(*[iter(times)] * 6)):
        # Sort each team, so that a, c and e are the first group. Comparing in place
        # is much faster than calling min and max.
        first_group = 0
        if b < a:
            a, b, first_group = b, a, 1
        if d < c:
            c, d, first_group = d, c, first_group + 2
        if f < e:
            e, f, first_group = f, e, first_group + 4
        first_start = a if a > c and a > e else c if c > e else e
        second_start = b if b > d and b > f else d if d > f else f
        gains = payout[first_group][first_start] + payout[7 - first_group][second_start]
        packed += gains
        if packed & anyone_reached:
            lacking = [REACHED - field for field in unpack(packed - gains)]
            return f"{round_winner(lacking, times[6 * done : 6 * done + 6])} {done + 1}"
    return "-1 " + " ".join(str(field - REACHED + goal) for field in unpack(packed))


def read_batches() -> Iterator[List[bytes]]:
    """The words of the input, a few at a time, however long its lines are."""
    read = sys.stdin.buffer.read
    # Old test files may start with a byte order mark and end with a Ctrl-Z.
    unfinished = read(3).replace(b"\xef\xbb\xbf", b"")
    for chunk in iter(lambda: read(1 << 14).replace(b"\x1a", b" "), b""):
        words = (unfinished + chunk).split()
        unfinished = b"" if chunk[-1:].isspace() else words.pop()
        yield words
    yield unfinished.split()


def number(word: bytes, most: int = REACHED) -> int:
    if not word.isdigit() or len(word) > 1000 or int(word) > most:
        sys.exit(f"not an integer from 0 to {most}: {repr(word[:40])[1:]}")
    return int(word)


def take(words: Iterator[bytes], count: int) -> List[bytes]:
    taken = list(islice(words, count))
    if len(taken) < count:
        sys.exit("the input is cut short: expected X R, six XP values and R rounds")
    return taken


def main() -> None:
    words = chain.from_iterable(read_batches())
    payout = payouts()
    # A look-up is faster than int(), and checks the range for free.
    seconds = {b"%d" % second: second for second in range(ROUND_END + 1)}
    answers = []
    for first_word in chain(take(words, 1), words):  # the final 0 0 may be missing
        goal, rounds = number(first_word), number(take(words, 1)[0])
        if goal == rounds == 0:
            break
        xp = [number(word) for word in take(words, 6)]
        arrivals = take(words, 6 * rounds)
        try:
            times = list(map(seconds.__getitem__, arrivals))
        except KeyError:  # leading zeros, or a mistake
            times = [number(word, ROUND_END) for word in arrivals]
        answers.append(play(goal, xp, times, payout) + "\n")
    sys.stdout.write("".join(answers))


if __name__ == "__main__":
    main()
