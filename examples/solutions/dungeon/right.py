"""A plain, right solution to `dungeon`."""

import sys
from collections import deque

MOVES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def escape(grid: list[list[str]], floors: int, rows: int, columns: int) -> str:
    queue = deque(
        (f, r, grid[f][r].index("S"), 0)
        for f in range(floors)
        for r in range(rows)
        if "S" in grid[f][r]
    )
    seen = {queue[0][:3]}
    while queue:
        floor, row, column, time = queue.popleft()
        if grid[floor][row][column] == "E":
            return f"Escaped in {time} minute(s)."
        for df, dr, dc in MOVES:
            f, r, c = floor + df, row + dr, column + dc
            is_inside = 0 <= f < floors and 0 <= r < rows and 0 <= c < columns
            if is_inside and grid[f][r][c] != "#" and (f, r, c) not in seen:
                seen.add((f, r, c))
                queue.append((f, r, c, time + 1))
    return "Trapped!"


words = iter(sys.stdin.read().split())
while (shape := [int(next(words)) for _ in range(3)]) != [0, 0, 0]:
    print(escape([[next(words) for _ in range(shape[1])] for _ in range(shape[0])], *shape))
