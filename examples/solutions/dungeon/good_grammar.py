"""Wrong: prints `minute.` or `minutes.`, where the judge always wants `minute(s).`."""

import sys

for header in iter(input, "0 0 0"):
    floors, rows, columns = map(int, header.split())
    # A wall follows each row and each floor, so that no move needs a bounds check.
    lines = [sys.stdin.readline().strip() for _ in range(floors * (rows + 1))]
    flat = "".join(line.ljust(columns + 1, "#") for line in lines)
    width, area = columns + 1, (columns + 1) * (rows + 1)
    times = {flat.index("S"): 0}
    order = list(times)
    for here in order:
        for there in (here + step for step in (1, -1, width, -width, area, -area)):
            if 0 <= there < len(flat) and flat[there] != "#" and there not in times:
                times[there] = times[here] + 1
                order.append(there)
    time = times.get(flat.index("E"))
    print(f"Escaped in {time} minute{'s' if time > 1 else ''}." if time else "Trapped!")
