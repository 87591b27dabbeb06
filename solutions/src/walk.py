"""How many directed walks of K edges does a graph have?

Entry (i, j) of the adjacency matrix to the power K counts the walks from i to j. A
row of ones times that power sums over every start.
"""

from snippets.matrix import vec_mat_pow

MOD = 10**9 + 7


def main() -> None:
    n, k = map(int, input().split())
    adjacency = [list(map(int, input().split())) for _ in range(n)]
    print(sum(vec_mat_pow([1] * n, adjacency, k, MOD)) % MOD)


if __name__ == "__main__":
    main()
