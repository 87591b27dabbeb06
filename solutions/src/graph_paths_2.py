"""What is the least weight of a walk of exactly k edges from node 1 to node n?

Joining two walks adds their weights and picks the best middle node: a matrix product
with min for + and + for *. So the answer is in the k-th min-plus power.
"""

# cpkit input: n=2..100 m=1..n*(n-1) 1..1e9; m{a,b=1..n 1..1e9}

import sys

from snippets.matrix import vec_min_plus_pow

INF = float("inf")


def main() -> None:
    n, m, k = map(int, sys.stdin.readline().split())
    weights = [[INF] * n for _ in range(n)]
    for _ in range(m):
        a, b, c = map(int, sys.stdin.readline().split())
        weights[a - 1][b - 1] = min(weights[a - 1][b - 1], c)
    least = vec_min_plus_pow([0] + [INF] * (n - 1), weights, k)[-1]
    print(-1 if least == INF else least)


if __name__ == "__main__":
    main()
