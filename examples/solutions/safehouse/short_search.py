"""Wrong: takes a wait of rows + columns to mean any wait, though fire can wind for far longer."""

import json

matrix = json.loads(input())
width = len(matrix[0]) + 1
flat = [cell for row in matrix for cell in (*row, 2)] + [2] * width
house = len(flat) - width - 2


def spread(cells: set[int]) -> set[int]:
    return cells | {c + d for c in cells for d in (1, -1, width, -width) if flat[c + d] != 2}


def escapes(wait: int) -> bool:
    fire, walker, before = {cell for cell, it in enumerate(flat) if it == 1}, {0}, set()
    for _ in range(wait):
        fire = spread(fire)
    while walker != before and house not in fire:
        before, walker = walker, spread(walker - fire)
        if house in walker:
            return True
        fire = spread(fire)
        walker -= fire
    return False


longest, wait = len(matrix) + width - 1, -1
while wait < longest and escapes(wait + 1):
    wait += 1
print(10**9 if wait == longest else wait)
