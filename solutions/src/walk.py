"""How many directed walks of K edges does a graph have?

Entry (i, j) of the adjacency matrix to the power K counts the walks from i to j, so
the answer is the sum of all its entries.
"""

# cpkit input: n=1..50 1..1e18; n{[i-1]0..1 0 [n-i]0..1}

from snippets.short import mat_pow

MOD = 10**9 + 7


def main() -> None:
    n, k = map(int, input().split())
    adjacency = [list(map(int, input().split())) for _ in range(n)]
    print(sum(map(sum, mat_pow(adjacency, k, MOD))) % MOD)


if __name__ == "__main__":
    main()
