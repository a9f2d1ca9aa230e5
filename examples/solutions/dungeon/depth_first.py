"""Wrong: takes cells from a stack, not a queue, so its route need not be a shortest one."""

from collections.abc import Iterator

Cell = tuple[int, ...]


def around(cell: Cell) -> Iterator[Cell]:
    for axis in range(3):
        for change in (-1, 1):
            yield (*cell[:axis], cell[axis] + change, *cell[axis + 1 :])


def search(unseen: dict[Cell, str]) -> str:
    stack = [(cell, 0) for cell, symbol in unseen.items() if symbol == "S"]
    while stack:
        cell, time = stack.pop()
        for other in around(cell):
            symbol = unseen.pop(other, "#")
            if symbol == "E":
                return f"Escaped in {time + 1} minute(s)."
            if symbol == ".":
                stack.append((other, time + 1))
    return "Trapped!"


while (sides := input().split())[0] != "0":
    places = [(floor, row) for floor in range(int(sides[0])) for row in range(int(sides[1]) + 1)]
    print(search({(*at, c): symbol for at in places for c, symbol in enumerate(input())}))
