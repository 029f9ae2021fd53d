// Calls the judge's function for each line of standard input. The command defines BFS_SOLVER and BFS_MARK.
#include <bits/stdc++.h>
using namespace std;

// A program may try its own function in a `main`.
#define main bfs_unused_main
#include "program.cpp"
#undef main
#undef int

void bfs_reply(const std::string& json) {
  std::fflush(stdout);
  std::cout << BFS_MARK << json << std::endl;
  std::cerr << BFS_MARK << std::endl;
}

// A lock has a target after its list, and a maze has none.
template <class List, class Target>
auto bfs_call(List& list, Target& target, int) -> decltype(BFS_SOLVER(list, target)) {
  std::cin >> target;
  return BFS_SOLVER(list, target);
}

template <class List, class Target>
auto bfs_call(List& list, Target&, long) -> decltype(BFS_SOLVER(list)) {
  return BFS_SOLVER(list);
}

int main() {
  bfs_reply("{}");
  for (std::size_t count; std::cin >> count;) {
    std::vector<std::string> list(count);
    std::string target;
    for (std::string& item : list) std::cin >> item;
    std::string answer = std::to_string(bfs_call(list, target, 0));
    bfs_reply("{\"outcome\":{\"kind\":\"returned\",\"value\":" + answer + ",\"shown\":\"" + answer + "\"}}");
  }
}
