"""Play every round second by second."""

import sys


def play(goal, xp, rounds):
    if max(xp) >= goal:
        return [[value >= goal for value in xp].index(True) + 1, 0]
    for round_number, times in enumerate(rounds, 1):
        first = [p if times[p] <= times[p + 1] else p + 1 for p in (0, 2, 4)]
        second = [p for p in range(6) if p not in first]
        clocks = [0, 0]  # seconds since each group started or last stunned
        for now in range(1, 241):
            for which, group in enumerate([first, second]):
                if all(times[p] < now for p in group):
                    clocks[which] += 1
                earned = 0
                if clocks[which] == 7:
                    clocks[which], earned = 0, 300
                if now == 240 and clocks[which] >= 2:
                    earned += 1800
                for p in group:
                    xp[p] += earned
            for p in range(6):
                if xp[p] >= goal:
                    return [p + 1, round_number]
    return [-1, *xp]


numbers = map(int, sys.stdin.read().split())
for goal in numbers:
    count = next(numbers)
    if goal == count == 0:
        break
    xp, *rounds = [[next(numbers) for _ in range(6)] for _ in range(count + 1)]
    print(*play(goal, xp, rounds))
