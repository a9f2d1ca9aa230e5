// A right solution to `monsters`. It takes the last way out that it finds, since any will do.
#include <cstdio>
#include <cstring>
#include <string>

const int SIDE = 1002, STEPS[] = {1, SIDE, -1, -SIDE};
char grid[SIDE * SIDE], last_move[SIDE * SIDE];
int queue[SIDE * SIDE], length;

int main() {
    int rows, way_out = 0;
    if (scanf("%d %*d", &rows) != 1) return 1;
    while (rows)
        if (scanf("%s", grid + SIDE * (SIDE - 1 - rows--) + 1) != 1) return 1;
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        if (grid[cell] == 'M') queue[length++] = cell;
    int start = queue[length++] = (char *)memchr(grid, 'A', sizeof grid) - grid;
    for (int *from = queue; from < queue + length; from++)
        for (int move = 0; move < 4; move++) {
            int to = *from + STEPS[move];
            if (!grid[to] && grid[*from] == 'A') way_out = *from;
            if (grid[to] == '.') grid[to] = grid[*from], last_move[to] = move, queue[length++] = to;
        }
    if (!way_out) return puts("NO") < 0;
    std::string moves;
    for (int at = way_out; at != start; at -= STEPS[+last_move[at]]) moves += "RDLU"[+last_move[at]];
    printf("YES\n%zu\n%s\n", moves.size(), std::string(moves.rbegin(), moves.rend()).c_str());
}
