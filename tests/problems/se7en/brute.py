"""Count aloud, one number at a time."""

import sys

count, *numbers = map(int, sys.stdin.read().split())
speakers = [None]
person, direction = 1, 1
for said in range(1, max(numbers) + 1):
    speakers.append(person)
    if said % 7 == 0 or "7" in str(said):
        direction = -direction
    person = (person + direction - 1) % 1337 + 1
for number in numbers[:count]:
    print(speakers[number])
