// Wrong: the times of one case are not cleared before the next.
#include <array>
#include <cstdio>
#include <vector>

char grid[32][32][33];
int times[32][32][32];

int main() {
    for (int floors, rows, columns; scanf("%d %d %d", &floors, &rows, &columns) == 3 && floors;) {
        std::vector<std::array<int, 3>> queue;
        for (int f = 1; f <= floors; f++)
            for (int r = 1; r <= rows; r++) {
                if (scanf("%s", grid[f][r] + 1) != 1) return 1;
                for (int c = 1; c <= columns; c++)
                    if (grid[f][r][c] == 'S') queue.push_back({f, r, c}), times[f][r][c] = 1;
            }
        int answer = 0;
        for (size_t next = 0; next < queue.size(); next++)
            for (int move = 0; move < 6; move++) {
                auto at = queue[next];
                int time = times[at[0]][at[1]][at[2]];
                at[move / 2] += move % 2 ? 1 : -1;
                auto [f, r, c] = at;
                if (!f || !r || !c || f > floors || r > rows || c > columns) continue;
                if (grid[f][r][c] == '#' || times[f][r][c]) continue;
                if (grid[f][r][c] == 'E') answer = time;
                times[f][r][c] = time + 1;
                queue.push_back(at);
            }
        answer ? printf("Escaped in %d minute(s).\n", answer) : puts("Trapped!");
    }
}
