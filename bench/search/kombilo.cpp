// Measures Kombilo's library, with its default indexes. Prints JSON.
// Usage: kombilo GAMES.sgf DATABASE RUNS [NAME TYPE WIDTH HEIGHT POINTS]...
#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>

#include "search.h"

static double cpuMs() { return 1000.0 * std::clock() / CLOCKS_PER_SEC; }

int main(int count, char** arguments) {
  std::stringstream file;
  file << std::ifstream(arguments[1]).rdbuf();
  const std::string text = file.str();

  double start = cpuMs();
  ProcessOptions processing;
  processing.processVariations = false;
  GameList games(arguments[2], "id", "", &processing, 19, 100);
  games.start_processing();
  games.process(text.c_str(), "", "games.sgf", std::vector<GameList*>());
  games.finalize_processing();
  std::cout << "{\"add\":" << cpuMs() - start << ",\"games\":" << games.size() << ",\"searches\":{";

  for (int at = 4; at + 4 < count; at += 5) {
    Pattern pattern(atoi(arguments[at + 1]), 19, atoi(arguments[at + 2]), atoi(arguments[at + 3]), arguments[at + 4]);
    SearchOptions options;
    options.searchInVariations = false;
    std::vector<double> times;
    for (int run = 0; run < atoi(arguments[3]); run++) {
      games.reset();
      start = cpuMs();
      games.search(pattern, &options);
      times.push_back(cpuMs() - start);
    }
    int continuations = 0;
    for (Continuation* next : games.continuations) continuations += next->B + next->W;
    const double first = times[0];
    std::sort(times.begin(), times.end());
    std::cout << (at > 4 ? "," : "") << '"' << arguments[at] << "\":{\"first\":" << first
              << ",\"time\":" << times[times.size() / 2] << ",\"games\":" << games.size()
              << ",\"continuations\":" << continuations << "}";
  }
  std::cout << "}}\n";
}
