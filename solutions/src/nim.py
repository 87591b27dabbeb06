"""How many triples of numbers in 1..N, each a multiple of its A, have xor 0, modulo
998244353?

Read the three numbers side by side, a bit of each at a time. Bits whose xor is 1
end the triple, and the state is the three remainders so far.
"""

# cpkit input: 1..1e18 [3]1..10

import sys
from typing import Optional, Tuple

from snippets.digit_dp import count_tuples

Triple = Tuple[int, ...]


def main() -> None:
    limit, a1, a2, a3 = map(int, sys.stdin.read().split())

    def step(remainders: Triple, bits: Triple) -> Optional[Triple]:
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
