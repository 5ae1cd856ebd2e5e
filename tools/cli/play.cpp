// Starting or resuming a battle to play on a terminal.

#include <algorithm>
#include <random>

#include "core/catalogue.hpp"
#include "core/scene/scene.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/files.hpp"

namespace adjutant::cli {
namespace {

/// --real-dice names seats, or says all.
std::vector<bool> real_dice(const Arguments& arguments, const Battle& battle) {
  std::vector<std::string> seats;
  for (const SceneSeat& seat : battle.scene().seats) seats.push_back(lower_case(seat.name));
  std::vector<bool> real(seats.size(), arguments.real_dice == "all");
  for (const std::string& name : split(arguments.real_dice, ',')) {
    const auto found = std::ranges::find(seats, lower_case(name));
    if (found != seats.end()) real[found - seats.begin()] = true;
    if (found == seats.end() && name != "all")
      throw InputError(fmt::format(R"(--real-dice names "{}". It takes all, or any of: {}.)", name, joined(seats)));
  }
  return real;
}

int favoured_side(const Arguments& arguments, const Battle& battle) {
  if (arguments.handicap.empty()) return kNone;
  std::vector<std::string> sides;
  for (const SceneSide& side : battle.scene().sides) sides.push_back(lower_case(side.name));
  const auto found = std::ranges::find(sides, lower_case(arguments.handicap));
  if (found == sides.end()) throw InputError(fmt::format("--handicap takes one of: {}.", joined(sides)));
  return static_cast<int>(found - sides.begin());
}

NamedBattle begin(const Arguments& arguments, const std::string& text) {
  if (is_save_file(text)) {
    require(arguments.set_up_option.empty(), "A saved battle keeps its own options, so {} cannot be used.",
            arguments.set_up_option);
    return read_save_file(text);
  }
  Options options = battle_options(arguments, std::random_device()());
  options.real_cards = arguments.real_cards;
  options.players = players_named(arguments.players);
  options.secret_hands =
      arguments.secret_hands || (keeps_secrets_unless_opened(text) ? !arguments.open_books : options.has_computer());
  options.story = arguments.story;
  const auto preview = start_battle(text, options);
  options.real_dice = real_dice(arguments, *preview);
  options.handicap = favoured_side(arguments, *preview);
  auto battle = start_battle(text, options);
  return {.name = battle->info().title, .battle = std::move(battle)};
}

}  // namespace

void play(const Arguments& arguments) {
  const std::string& source = arguments.source;
  const std::string text = scenario_text(source);
  run_console(within_source(source, [&] { return begin(arguments, text); }), arguments.save);
}

}  // namespace adjutant::cli
