"""Print the K-th power of an N x N matrix, modulo 998244353."""

# cpkit input: n=1..200 0..1e18; n{[n]0..998244352}

from snippets.matrix import mat_pow

MOD = 998244353


def main() -> None:
    n, k = map(int, input().split())
    matrix = [list(map(int, input().split())) for _ in range(n)]
    for row in mat_pow(matrix, k, MOD):
        print(" ".join(map(str, row)))


if __name__ == "__main__":
    main()
