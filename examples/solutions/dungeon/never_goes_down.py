"""Wrong: of the six moves, the one to an earlier floor is missing."""

from itertools import product

while (header := input()) != "0 0 0":
    floors, rows, columns = map(int, header.split())
    drawing = "".join(input() for _ in range(floors * (rows + 1)))
    cells = dict(zip(product(range(floors), range(rows), range(columns)), drawing, strict=True))
    wave = {at for at in cells if cells[at] == "S"}
    minutes = 0
    while wave and all(cells[at] != "E" for at in wave):
        cells.update(dict.fromkeys(wave, "#"))
        wave = {
            to
            for f, r, c in wave
            for to in [(f + 1, r, c), (f, r + 1, c), (f, r - 1, c), (f, r, c + 1), (f, r, c - 1)]
            if cells.get(to, "#") != "#"
        }
        minutes += 1
    print(f"Escaped in {minutes} minute(s)." if wave else "Trapped!")
