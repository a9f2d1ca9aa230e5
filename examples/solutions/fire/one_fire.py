"""Wrong: keeps one position for the fire, so only the last that it reads spreads."""

grid, last = {}, {}
for row in range(int(input().split()[0])):
    for column, symbol in enumerate(input()):
        last[symbol] = complex(row, column)
        grid[last[symbol]] = symbol

queue = [(last[symbol], symbol == "S", 0) for symbol in "*S" if symbol in last]
escapes = []
for place, is_walker, minute in queue:
    for beside in place + 1, place - 1, place + 1j, place - 1j:
        if grid.get(beside) == ".":
            grid[beside] = "X"
            queue.append((beside, is_walker, minute + 1))
        elif is_walker and beside == last["D"]:
            escapes.append(minute + 1)
print(min(escapes, default="impossible"))
