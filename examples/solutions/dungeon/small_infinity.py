"""Wrong: takes 1000 for infinity, though a route can be much longer."""

import heapq
import sys

INFINITY = 1000

words = sys.stdin.read().split()[::-1]
while floors := int(words.pop()):
    rows, _ = int(words.pop()), words.pop()
    best, marks = {}, {}
    for line in range(floors * rows):
        for column, symbol in enumerate(words.pop()):
            marks[symbol] = cell = line // rows * 1024 + line % rows * 32 + column
            if symbol != "#":
                best[cell] = INFINITY
    heap = [(0, marks["S"])]
    while heap:
        time, cell = heapq.heappop(heap)
        if time < best.get(cell, 0):
            best[cell] = time
            for step in (1, -1, 32, -32, 1024, -1024):
                heapq.heappush(heap, (time + 1, cell + step))
    time = best[marks["E"]]
    print("Trapped!" if time == INFINITY else f"Escaped in {time} minute(s).")
