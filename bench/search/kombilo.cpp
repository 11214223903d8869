// Measures Kombilo's library, with its default indexes. Prints JSON.
// Usage: kombilo GAMES.sgf DATABASE RUNS [NAME TYPE WIDTH HEIGHT POINTS]...
#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>

#include "search.h"

static double cpuMs() { return 1000.0 * std::clock() / CLOCKS_PER_SEC; }

// Kombilo is given a game at a time, as from a folder. On one large collection it takes several times as long.
static std::vector<std::string> split(const std::string& text) {
  std::vector<std::string> games;
  bool isInValue = false;
  for (size_t at = 0, start = 0, depth = 0; at < text.size(); at++) {
    if (isInValue && text[at] == '\\') at++;
    else if (isInValue || text[at] == '[') isInValue = text[at] != ']';
    else if (text[at] == '(' && depth++ == 0) start = at;
    else if (text[at] == ')' && depth > 0 && --depth == 0) games.push_back(text.substr(start, at + 1 - start));
  }
  return games;
}

int main(int count, char** arguments) {
  std::stringstream file;
  file << std::ifstream(arguments[1]).rdbuf();
  const std::vector<std::string> records = split(file.str());

  double start = cpuMs();
  ProcessOptions processing;
  processing.processVariations = false;
  GameList games(arguments[2], "id", "", &processing, 19, 100);
  games.start_processing();
  for (const std::string& record : records) games.process(record.c_str(), "", "games.sgf", std::vector<GameList*>());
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
