"""A right solution to `safehouse`: the latest time to be in each cell, from the exit backwards."""

import heapq
import json

ANY_WAIT = 10**9

grid = json.loads(input())
ground = {(r, c): it for r, row in enumerate(grid) for c, it in enumerate(row) if it != 2}


def around(r: int, c: int) -> list[tuple[int, int]]:
    return [at for at in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)) if at in ground]


burning = [at for at in ground if ground[at] == 1]
fire = dict.fromkeys(burning, 0)
for cell in burning:
    for other in around(*cell):
        if other not in fire:
            fire[other] = fire[cell] + 1
            burning.append(other)

house = max(ground)
heap, latest = [(-fire.get(house, 2 * ANY_WAIT), house)], {}
while heap:
    negated, cell = heapq.heappop(heap)
    if cell not in latest:
        latest[cell] = -negated
        for other in around(*cell):
            heapq.heappush(heap, (1 - min(-negated, fire.get(other, 2 * ANY_WAIT)), other))
print(max(-1, min(latest.get((0, 0), -1), ANY_WAIT)))
