"""A plain, right solution to `fire`: one search for the fire, and one for the walker."""

from collections import deque

Cell = tuple[int, int]

rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]


def find(symbol: str) -> list[Cell]:
    return [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == symbol]


def search(sources: list[Cell], blocked: str, unsafe_from: dict[Cell, int]) -> dict[Cell, int]:
    times = dict.fromkeys(sources, 0)
    queue = deque(sources)
    while queue:
        row, column = queue.popleft()
        time = times[row, column] + 1
        for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            is_open = 0 <= r < rows and 0 <= c < columns and grid[r][c] not in blocked
            if is_open and (r, c) not in times and time < unsafe_from.get((r, c), time + 1):
                times[r, c] = time
                queue.append((r, c))
    return times


fire = search(find("*"), "XD", {})
print(search(find("S"), "X", fire).get(find("D")[0], "impossible"))
