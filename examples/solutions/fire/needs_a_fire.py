"""Wrong: takes the least of the fires' times, and so crashes if no fire reaches a cell."""

height, width = map(int, input().split())
flat = "".join(input() + "X" for _ in range(height)) + "X" * (width + 1)
STEPS = (1, -1, width + 1, -width - 1)


def times_from(source: int) -> dict[int, int]:
    times, cells = {source: 0}, [source]
    for cell in cells:
        new = [cell + s for s in STEPS if flat[cell + s] not in "XD" and cell + s not in times]
        times.update(dict.fromkeys(new, times[cell] + 1))
        cells += new
    return times


walker = times_from(flat.index("S"))
fires = [times_from(cell) for cell, symbol in enumerate(flat) if symbol == "*"]
doorsteps = [cell for step in STEPS if (cell := flat.index("D") + step) in walker]
safe = [at for at in doorsteps if walker[at] < min(fire[at] for fire in fires if at in fire)]
print(min((walker[at] + 1 for at in safe), default="impossible"))
