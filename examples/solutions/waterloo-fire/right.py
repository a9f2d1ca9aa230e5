"""A plain, right solution to `waterloo-fire`: one queue, with the fires ahead of the walker."""

from collections import deque


def escape() -> int | str:
    rows, columns = map(int, input().split())
    grid = [list(input()) for _ in range(rows)]
    cells = [(r, c, grid[r][c], 0) for r in range(rows) for c in range(columns)]
    queue = deque(cell for mover in "FJ" for cell in cells if cell[2] == mover)
    while queue:
        row, column, mover, time = queue.popleft()
        for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            if not (0 <= r < rows and 0 <= c < columns):
                if mover == "J":
                    return time + 1
            elif grid[r][c] == ".":
                grid[r][c] = mover
                queue.append((r, c, mover, time + 1))
    return "IMPOSSIBLE"


print(escape())
