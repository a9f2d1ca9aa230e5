"""Wrong: the walker moves before the fire, so it enters cells in the minute that they ignite."""

rows, _ = map(int, input().split())
cells = {(r, c): symbol for r in range(rows) for c, symbol in enumerate(input())}
queue = [(at, mover, 0) for mover in "S*" for at in cells if cells[at] == mover]
for (r, c), mover, time in queue:
    for to in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if mover == "S" and cells.get(to) == "D":
            print(time + 1)
            raise SystemExit
        if cells.get(to) == ".":
            cells[to] = mover
            queue.append((to, mover, time + 1))
print("impossible")
