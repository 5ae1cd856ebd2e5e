#include <iostream>
#include <vector>

#include "core/engine/error.hpp"
#include "core/engine/text.hpp"
#include "tools/cli/commands.hpp"

namespace {

constexpr int kBadInput = 2;

constexpr std::string_view kUsage = R"(Usage:
  adjutant play SCENARIO|SAVE [--mode map|table] [--seed N] [--preset ID] [--switches ID=VALUE,...]
                [--rules FILE] [--real-dice all|SEAT,...] [--real-cards] [--secret-hands] [--save FILE]
  adjutant simulate SCENARIO [--games N] [--seed S] [--players A,B] [--max-turns N] [--save FILE]
                [--mode map|table] [--preset ID] [--switches ID=VALUE,...] [--rules FILE]
  adjutant check FILE
  adjutant odds napoleonic attacker=NATION/TYPE target=NATION/TYPE [blocks=N] [moved=N] [range=N]
                [from=GROUND] [in=GROUND] [preset=ID] [--rules FILE]
  adjutant odds ecw attacker=TYPE target=TYPE [the same keys] [pikes=N] [muskets=N] [veteran=1] [pike_heavy=1]
                [rash=1] [first_round=1] [mounted=1] [target_mounted=1] [unloaded=1] [--switches ID=VALUE,...]

SCENARIO is a file or a built-in id, such as napoleonic-intro. All but play print one JSON object.
)";

void run(std::span<const std::string> words) {
  using namespace adjutant;
  if (words.empty()) throw InputError(cat("Name a command.\n", kUsage));
  const auto rest = words.subspan(1);
  if (words[0] == "help" || words.back() == "--help" || words.back() == "-h") {
    std::cout << kUsage;
    return;
  }
  if (words[0] == "play") return cli::play(rest);
  if (words[0] == "simulate") return cli::simulate(rest);
  if (words[0] == "check") return cli::check(rest);
  if (words[0] == "odds") return cli::odds(rest);
  throw InputError(cat("There is no command \"", words[0], "\".\n", kUsage));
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
