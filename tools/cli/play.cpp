// Starting or resuming a battle to play on a terminal.

#include <algorithm>
#include <random>

#include "core/catalogue.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/files.hpp"

namespace adjutant::cli {
namespace {

/// --real-dice names seats, or says all.
std::vector<bool> real_dice(const Arguments& arguments, const Battle& battle) {
  std::vector<std::string> seats;
  for (const SceneSeat& seat : battle.scene().seats) seats.push_back(lower_case(seat.name));
  std::vector<bool> real(seats.size(), arguments.text("--real-dice") == "all");
  for (const std::string& name : arguments.list("--real-dice")) {
    const auto found = std::ranges::find(seats, lower_case(name));
    if (found != seats.end()) real[found - seats.begin()] = true;
    if (found == seats.end() && name != "all")
      throw InputError(cat("--real-dice names \"", name, "\". It takes all, or any of: ", joined(seats), "."));
  }
  return real;
}

int favoured_side(const Arguments& arguments, const Battle& battle) {
  if (!arguments.has("--handicap")) return kNone;
  std::vector<std::string> sides;
  for (const SceneSide& side : battle.scene().sides) sides.push_back(lower_case(side.name));
  const auto found = std::ranges::find(sides, lower_case(arguments.text("--handicap")));
  if (found == sides.end()) throw InputError(cat("--handicap takes one of: ", joined(sides), "."));
  return static_cast<int>(found - sides.begin());
}

NamedBattle begin(const Arguments& arguments, const std::string& text) {
  if (is_save_file(text)) {
    for (const char* option : {"--mode", "--seed", "--preset", "--switches", "--rules", "--real-dice", "--real-cards",
                               "--secret-hands", "--story", "--handicap", "--players"}) {
      if (arguments.has(option))
        throw InputError(cat("A saved battle keeps its own options, so ", option, " cannot be used."));
    }
    return read_save_file(text);
  }
  Options options = battle_options(arguments, std::random_device()());
  options.real_cards = arguments.has("--real-cards");
  options.players = players_named(arguments.text("--players"));
  options.secret_hands = arguments.has("--secret-hands") || options.has_computer();
  options.story = arguments.has("--story");
  const auto preview = start_battle(text, options);
  options.real_dice = real_dice(arguments, *preview);
  options.handicap = favoured_side(arguments, *preview);
  auto battle = start_battle(text, options);
  return {.name = battle->info().title, .battle = std::move(battle)};
}

}  // namespace

void play(std::span<const std::string> words) {
  const Arguments arguments(
      words,
      {"--mode", "--seed", "--preset", "--switches", "--rules", "--real-dice", "--handicap", "--players", "--save"},
      {"--real-cards", "--secret-hands", "--story"});
  const std::string& source = arguments.only_word("scenario");
  const std::string text = scenario_text(source);
  run_console(blaming(source, [&] { return begin(arguments, text); }), arguments.text("--save"));
}

}  // namespace adjutant::cli
