"""Wrong: looks for the border only after a move, and so misses a start that is on it."""

height, width = map(int, input().split())
symbols = {(y, x): symbol for y in range(height) for x, symbol in enumerate(input())}
waves = [[at for at in symbols if symbols[at] == mover] for mover in "FJ"]
time, is_out = 1, False
while waves[1] and not is_out:
    for wave in waves:
        beside = {at for y, x in wave for at in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1))}
        wave[:] = [at for at in beside if symbols.pop(at, "#") == "."]
    is_out = any(y in (0, height - 1) or x in (0, width - 1) for y, x in waves[1])
    time += 1
print(time if is_out else "IMPOSSIBLE")
