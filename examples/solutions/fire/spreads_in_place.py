"""Wrong: spreads the fire in the grid that it is scanning, so the fire races south and east."""

rows, columns = map(int, input().split())
wall = [["X"] * (columns + 2)]
grid = wall + [list(f"X{input()}X") for _ in range(rows)] + wall
inside = [(r, c) for r in range(1, rows + 1) for c in range(1, columns + 1)]


def touches(r: int, c: int, symbol: str) -> bool:
    return symbol in (grid[r - 1][c], grid[r + 1][c], grid[r][c - 1], grid[r][c + 1])


minute, steps = 0, inside
while steps and not any(grid[r][c] == "D" and touches(r, c, "S") for r, c in inside):
    steps = [(r, c) for r, c in inside if grid[r][c] == "." and touches(r, c, "S")]
    for r, c in steps:
        grid[r][c] = "S"
    for r, c in inside:
        if grid[r][c] in ".S" and touches(r, c, "*"):
            grid[r][c] = "*"
    minute += 1
print(minute + 1 if steps else "impossible")
