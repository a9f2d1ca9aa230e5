// A right solution to `bapc-fire`.
#include <deque>
#include <iostream>
#include <string>
#include <vector>

struct Step { int row, column, time; };

std::string escape(std::vector<std::string> grid, int rows, int columns) {
    std::deque<Step> queue;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            if (grid[r][c] == '*') queue.push_front({r, c, 0});
            if (grid[r][c] == '@') queue.push_back({r, c, 0});
        }
    for (; !queue.empty(); queue.pop_front()) {
        auto [row, column, time] = queue.front();
        for (auto [r, c] : {std::pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
            bool is_outside = r < 0 || c < 0 || r == rows || c == columns;
            if (is_outside && grid[row][column] == '@') return std::to_string(time + 1);
            if (is_outside || grid[r][c] != '.') continue;
            grid[r][c] = grid[row][column];
            queue.push_back({r, c, time + 1});
        }
    }
    return "IMPOSSIBLE";
}

int main() {
    int cases, columns, rows;
    for (std::cin >> cases; cases-- && std::cin >> columns >> rows;) {
        std::vector<std::string> grid(rows);
        for (auto &row : grid) std::cin >> row;
        std::cout << escape(grid, rows, columns) << '\n';
    }
}
