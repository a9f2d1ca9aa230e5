// Wrong: its rows hold 100 cells, though the judge's hold 1000, so long ones run into each other.
#include <cstdio>
#include <string>

const int WIDTH = 100;
char maze[1001 * 1001];
struct Node { int row, column, parent; char letter; } nodes[1001 * 1001];

int main() {
    int rows, columns, count = 0;
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int index = 0; index < rows * columns; index++) {
        char &cell = maze[index / columns * WIDTH + index % columns];
        if (scanf(" %c", &cell) == 1 && cell == 'A') nodes[count++] = {index / columns, index % columns, 0, 0};
    }
    for (int n = 0; n < count; n++)
        for (char letter : std::string("UDLR")) {
            int r = nodes[n].row + (letter == 'D') - (letter == 'U');
            int c = nodes[n].column + (letter == 'R') - (letter == 'L');
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            char &cell = maze[r * WIDTH + c];
            if (cell == '.') cell = '#', nodes[count++] = {r, c, n, letter};
            if (cell != 'B') continue;
            std::string moves(1, letter);
            for (; n; n = nodes[n].parent) moves.insert(0, 1, nodes[n].letter);
            return printf("YES\n%zu\n%s\n", moves.size(), moves.c_str()) < 0;
        }
    puts("NO");
}
