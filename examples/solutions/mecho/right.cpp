// A right solution to `mecho`: a binary search on the wait.
#include <cstdio>
#include <vector>

const int NEVER = 1 << 30;
char forest[802 * 802];
int width, pace;

// The steps from the cells marked `source` to each cell that `may_enter` allows.
template <class Rule> std::vector<int> search(char source, Rule may_enter) {
    std::vector<int> steps(width * width, NEVER), queue;
    for (int cell = 0; cell < width * width; cell++)
        if (forest[cell] == source && may_enter(cell, 0)) steps[cell] = 0, queue.push_back(cell);
    for (size_t next = 0; next < queue.size(); next++)
        for (int step : {1, -1, width, -width}) {
            int from = queue[next], to = from + step;
            if (forest[to] && forest[to] != 'T' && steps[to] == NEVER && may_enter(to, steps[from] + 1))
                steps[to] = steps[from] + 1, queue.push_back(to);
        }
    return steps;
}

int main() {
    if (scanf("%d %d", &width, &pace) != 2) return 1;
    width += 2;
    for (int row = 1; row < width - 1; row++)
        if (scanf("%s", forest + row * width + 1) != 1) return 1;
    int home = 0, safe = -1, too_long = width * width;
    while (forest[home] != 'D') home++;
    auto bees = search('H', [&](int cell, int) { return cell != home; });
    while (safe + 1 < too_long) {
        int wait = (safe + too_long) / 2;
        auto steps = search('M', [&](int cell, int step) { return wait + step / pace < bees[cell]; });
        (steps[home] == NEVER ? too_long : safe) = wait;
    }
    printf("%d\n", safe);
}
