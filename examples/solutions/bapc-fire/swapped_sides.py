"""Wrong: reads the header as height and width, where this judge gives the width first."""

import sys

words = iter(sys.stdin.read().split()[1:])
for first in words:
    height, width, flat = int(first), int(next(words)), ""
    while len(flat) < height * width:
        flat += next(words)
    free = {divmod(index, width) for index, symbol in enumerate(flat) if symbol == "."}
    queue = [(*divmod(i, width), it, 1) for it in "*@" for i in range(len(flat)) if flat[i] == it]
    for y, x, who, time in queue:
        if who == "@" and not (0 < y < height - 1 and 0 < x < width - 1):
            print(time)
            break
        reached = free & {(y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x)}
        free -= reached
        queue += [(*at, who, time + 1) for at in reached]
    else:
        print("IMPOSSIBLE")
