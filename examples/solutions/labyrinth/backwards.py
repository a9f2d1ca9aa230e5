"""Wrong: traces the route from the exit to the start, and does not reverse it."""

MOVES = {"U": -1j, "D": 1j, "L": -1, "R": 1}

count = int(input().split()[0])
maze = {x + y * 1j: symbol for y in range(count) for x, symbol in enumerate(input())}
start, place = (next(at for at in maze if maze[at] == mark) for mark in "AB")
came_by, reached = {start: ""}, [start]
for here in reached:
    for letter, move in MOVES.items():
        if maze.get(here + move, "#") != "#" and here + move not in came_by:
            came_by[here + move] = letter
            reached.append(here + move)

letters = ""
while came_by.get(place):
    letters += came_by[place]
    place -= MOVES[came_by[place]]
print(f"YES\n{len(letters)}\n{letters}" if letters else "NO")
