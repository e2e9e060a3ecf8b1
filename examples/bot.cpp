// A Battleship bot: a checkerboard hunt, then the neighbours of each hit.
#include <algorithm>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

struct Square {
  int row, col;
};

struct Ship {
  Square first, last;
};

// Flotilla writes its JSON with no spaces, so a value starts right after its key.
std::string valueOf(const std::string& line, const std::string& key, const char* ends = ",}") {
  const auto found = line.find('"' + key + "\":");
  if (found == std::string::npos) return "";
  const auto start = found + key.size() + 3;
  return line.substr(start, line.find_first_of(ends, start) - start);
}

class Bot {
  int rows = 0, cols = 0;
  bool mayTouch = true;
  std::vector<int> fleet;
  // The next shot is the last of these.
  std::vector<Square> untried;
  std::mt19937 random;

 public:
  void startGame(const std::string& line) {
    random.seed(std::hash<std::string>{}(valueOf(line, "seed")));
    rows = std::stoi(valueOf(line, "rows"));
    cols = std::stoi(valueOf(line, "cols"));
    mayTouch = valueOf(line, "touching") == "true";
    fleet.clear();
    std::istringstream lengths(valueOf(line, "fleet", "]"));
    for (int length; lengths.ignore() >> length;) fleet.push_back(length);
    untried.clear();
    for (int cell = 0; cell < rows * cols; cell++) untried.push_back({cell / cols, cell % cols});
    std::shuffle(untried.begin(), untried.end(), random);
    std::stable_partition(untried.begin(), untried.end(), [](Square s) { return (s.row + s.col) % 2; });
  }

  // Redraws the whole fleet until no ship clashes with another.
  void place() {
    const int gap = mayTouch ? 0 : 1;
    std::vector<Ship> ships;
    while (ships.size() < fleet.size()) {
      const Square first{int(random() % rows), int(random() % cols)};
      Square last = first;
      (random() % 2 ? last.col : last.row) += fleet[ships.size()] - 1;
      const auto clashes = [&](const Ship& other) {
        return first.row <= other.last.row + gap && other.first.row <= last.row + gap &&
               first.col <= other.last.col + gap && other.first.col <= last.col + gap;
      };
      if (last.row >= rows || last.col >= cols || std::any_of(ships.begin(), ships.end(), clashes)) ships.clear();
      else ships.push_back({first, last});
    }
    std::string list;
    for (const auto& [first, last] : ships)
      list += std::string(list.empty() ? "" : ",") + R"({"row":)" + std::to_string(first.row) + R"(,"col":)" +
              std::to_string(first.col) + R"(,"direction":")" + (first.row == last.row ? "across" : "down") + "\"}";
    std::cout << R"({"ships":[)" << list << "]}" << std::endl;
  }

  void shoot() {
    std::cout << R"({"row":)" << untried.back().row << R"(,"col":)" << untried.back().col << '}' << std::endl;
    untried.pop_back();
  }

  void favourNeighbours(Square hit) {
    std::stable_partition(untried.begin(), untried.end(),
                          [&](Square s) { return std::abs(s.row - hit.row) + std::abs(s.col - hit.col) != 1; });
  }
};

int main() {
  Bot bot;
  for (std::string line; std::getline(std::cin, line);) {
    const auto type = valueOf(line, "type");
    if (type == "\"game\"") bot.startGame(line);
    else if (type == "\"place\"") bot.place();
    else if (type == "\"shoot\"") bot.shoot();
    else if (type == "\"result\"" && valueOf(line, "outcome") == "\"hit\"")
      bot.favourNeighbours({std::stoi(valueOf(line, "row")), std::stoi(valueOf(line, "col"))});
  }
}
