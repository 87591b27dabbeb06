def as_case(goal, xp, rounds):
    lines = [[goal, len(rounds)], xp, *rounds]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def close_race(rng):
    """Few distinct times and XP near the goal, so that ties are common."""
    goal = 300 * rng.randint(1, 60) + rng.randint(-1, 1)
    step = rng.choice([300, 1800])
    xp = [
        max(0, goal - step * rng.randint(1, 8) + rng.randint(-1, 1)) for _ in "123456"
    ]
    if rng.randint(0, 19) == 19:
        xp[rng.randint(0, 5)] = goal + rng.randint(0, 1)
    earliest = rng.choice([1, 200, 226, 233])
    times = [rng.randint(earliest, 239) for _ in range(rng.randint(1, 4))]
    rounds = [[rng.choice(times) for _ in xp] for _ in range(rng.randint(1, 4))]
    return as_case(goal, xp, rounds)


def no_winner(rng):
    """1000 rounds, in nearly all of which one team comes too late for any XP."""
    rounds = [rng.choices(range(1, 240), k=6) for _ in range(1000)]
    for times in rounds[50:]:  # 50 rounds give at most 600,000 XP
        late = rng.choice([0, 2, 4])
        times[late] = times[late + 1] = 239
    rng.shuffle(rounds)
    return as_case(650000, rng.choices(range(50000), k=6), rounds)


def long_wait(rng):
    """More text than the solution reads at once. Only the last round gives any XP."""
    last = [rng.randint(1, 239) for _ in "123456"]
    return as_case(rng.randint(1, 12000), [0] * 6, [[239] * 6] * 700 + [last])


def generate(rng):
    cases = [close_race(rng) for _ in range(rng.randint(1, 3))]
    oddity = rng.randint(0, 19)
    if oddity == 19:
        cases.insert(0, long_wait(rng))
    elif oddity == 18:  # leading zeros are read in another way
        cases[0] = cases[0].replace(" ", " 0")
    return "".join(cases) + ("0 0" if oddity == 17 else "0 0\n")


def largest(rng):
    return "".join(no_winner(rng) for _ in range(100)) + "0 0\n"
