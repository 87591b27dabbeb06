"""Count aloud, one number at a time."""

import sys

children, count, *targets = map(int, sys.stdin.read().split())
holders = [None]
child, direction = 1, 1
for said in range(1, max(targets) + 1):
    holders.append(child)
    if "6" in str(said) or said % 7 == 0:
        direction = -direction
    child = (child + direction - 1) % children + 1
print(*(holders[target] for target in targets[:count]))
