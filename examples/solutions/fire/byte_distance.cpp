// Wrong: keeps times in 8 bits, though a route can be over 1000 steps long.
#include <cstdio>

char grid[52 * 52];
unsigned char times[52 * 52];
int queue[52 * 52], length;

int main() {
    int rows;
    if (scanf("%d %*d", &rows) != 1) return 1;
    for (int row = 1; row <= rows; row++)
        if (scanf("%s", grid + row * 52 + 1) != 1) return 1;
    const char movers[] = {'*', 'S'};
    for (char mover : movers)
        for (int cell = 0; cell < 52 * 52; cell++)
            if (grid[cell] == mover) queue[length++] = cell;
    for (int next = 0; next < length; next++) {
        int from = queue[next], around[] = {from - 1, from + 1, from - 52, from + 52};
        for (int to : around) {
            times[to] = grid[to] == '.' || grid[to] == 'D' ? times[from] + 1 : times[to];
            if (grid[to] == 'D' && grid[from] == 'S') return printf("%d\n", times[to]) < 0;
            if (grid[to] == '.') grid[to] = grid[from], queue[length++] = to;
        }
    }
    puts("impossible");
}
