#include <iostream>
#include <vector>

#include "core/catalogue.hpp"
#include "core/engine/error.hpp"
#include "core/engine/text.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/printing.hpp"

namespace {

constexpr int kBadInput = 2;

constexpr std::string_view kUsage = R"(Usage:
  adjutant play SCENARIO|SAVE [--mode map|table] [--seed N] [--preset ID] [--switches ID=VALUE,...]
                [--rules FILE] [--real-dice all|SEAT,...] [--real-cards] [--secret-hands] [--save FILE]
                [--story] [--handicap SIDE] [--players A,B,...]
  adjutant simulate SCENARIO [--games N] [--seed S] [--players A,B,...] [--effort N] [--max-turns N]
                [--save FILE] [--mode map|table] [--preset ID] [--switches ID=VALUE,...] [--rules FILE]
  adjutant lab SCENARIO [--games N] [--seed S] [--players A,B,...] [--effort N] [--max-turns N] [--part FILE]
                [--preset ID] [--switches ID=VALUE,...] [--rules FILE] [--save FILE]
                [--versus-preset ID] [--versus-switches ID=VALUE,...] [--versus-rules FILE] [--versus-save FILE]
  adjutant lab --merge PART... [--part FILE] [--save FILE] [--versus-save FILE]
  adjutant check SCENARIO|FILE
  adjutant assess SAVE
  adjutant report SAVE --out FILE.html [--position]
  adjutant print SCENARIO|SAVE --sheet reference|armies|map|cards --out FILE.html
                [--preset ID] [--switches ID=VALUE,...] [--rules FILE]
  adjutant roster FILE [--nation N] [--game GAME] [--rules FILE]
  adjutant odds GAME KEY=VALUE... [--switches ID=VALUE,...] [--rules FILE]
  adjutant time-odds SCENARIO

Players are random, greedy, colonel or marshal; and for play, person.
All but play print one JSON object. check lists a scenario's presets, switches and warnings.

The games and keys of odds:
  napoleonic  attacker=NATION/TYPE target=NATION/TYPE [blocks=N] [moved=N] [range=N] [from=GROUND] [in=GROUND]
              [preset=ID]
  ecw         attacker=TYPE target=TYPE [the same keys] [pikes=N] [muskets=N] [veteran=1] [pike_heavy=1] [rash=1]
              [first_round=1] [mounted=1] [target_mounted=1] [unloaded=1]
  skirmish    firers=N [targets=N] [firer_cover=1] [target_cover=1] [range=N] [weapon=ID] [armour=ID] [preset=ID]
  ancients    attacker=TYPE target=TYPE [flankers=N] [pikes=1] [target_flankers=N] [attacker_pikes=1]

SCENARIO is a file or a built-in id:
)";

std::string usage() {
  std::vector<std::string> ids;
  for (const adjutant::ScenarioInfo& scenario : adjutant::built_in_scenarios()) ids.push_back(scenario.id);
  return adjutant::cat(kUsage, adjutant::cli::flowed(ids, "  ", " "));
}

void run(std::span<const std::string> words) {
  using namespace adjutant;
  if (words.empty()) throw InputError(cat("Name a command.\n", usage()));
  const auto rest = words.subspan(1);
  if (words[0] == "help" || words.back() == "--help" || words.back() == "-h") {
    std::cout << usage();
    return;
  }
  if (words[0] == "play") return cli::play(rest);
  if (words[0] == "simulate") return cli::simulate(rest);
  if (words[0] == "lab") return cli::experiment(rest);
  if (words[0] == "check") return cli::check(rest);
  if (words[0] == "assess") return cli::assess(rest);
  if (words[0] == "report") return cli::report(rest);
  if (words[0] == "roster") return cli::roster(rest);
  if (words[0] == "print") return cli::print_sheet(rest);
  if (words[0] == "odds") return cli::odds(rest);
  if (words[0] == "time-odds") return cli::time_odds(rest);
  throw InputError(cat("There is no command \"", words[0], "\".\n", usage()));
}

}  // namespace

int main(int count, char** arguments) {
  try {
    run(std::vector<std::string>(arguments + 1, arguments + count));
    return 0;
  } catch (const adjutant::InputError& error) {
    std::cerr << "adjutant: " << error.what() << '\n';
    return kBadInput;
  } catch (const std::exception& error) {
    std::cerr << "adjutant: internal error: " << error.what() << '\n';
    return 1;
  }
}
