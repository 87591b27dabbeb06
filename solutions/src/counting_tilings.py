"""In how many ways can an n x m grid be filled with 1 x 2 and 2 x 1 tiles?

Fill it a column at a time. The state is the set of rows in which a tile sticks out
into the next column. A tiling is then a walk of m moves between such sets, which
starts and ends at the empty one.
"""

from typing import Iterator, Tuple

from snippets.short import count_walks

MOD = 10**9 + 7


def fillings(free: int) -> Iterator[int]:
    """For each way to cover a column's free rows, the rows that stick out of it."""
    if not free:
        yield 0
        return
    row = free & -free
    for rest in fillings(free - row):
        yield rest | row
    if free & 2 * row:  # an upright tile covers this row and the next
        yield from fillings(free - 3 * row)


def main() -> None:
    n, m = map(int, input().split())  # cpkit input: 1..10 1..1000

    def moves(covered: int) -> Iterator[Tuple[int, int]]:
        for sticking_out in fillings(2**n - 1 - covered):
            yield sticking_out, 1

    print(count_walks(0, moves, lambda covered: covered == 0, m, MOD))


if __name__ == "__main__":
    main()
