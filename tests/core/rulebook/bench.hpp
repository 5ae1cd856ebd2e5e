// Playing a rulebook as a table would: by the words on its choices.
#pragma once

#include <fstream>
#include <sstream>

#include <set>
#include "core/games/rulebook/field/evaluator.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/language/compiler.hpp"
#include "tests/core/support/games.hpp"
#include "tests/core/support/random_play.hpp"

namespace adjutant::rulebook {

using Catch::Matchers::ContainsSubstring;
using test::words_of;

inline constexpr std::array kStarters{"hits", "elements", "brigades", "retinue", "platoon"};
inline constexpr std::array kTestGames{"loss-or-retreat", "five-men",      "little-wars",
                                       "casualty-table",  "results-table", "fog",
                                       "staff",           "goes",          "hedgerows"};

inline std::string test_game(std::string_view name) {
  std::ostringstream text;
  text << std::ifstream(fmt::format("{}/tests/core/rulebook/games/{}.toml", ADJUTANT_SOURCE_DIR, name)).rdbuf();
  return text.str();
}

inline std::string with_changes(std::string_view toml, std::string_view changes) {
  Node file = parse_toml(toml);
  overlay_document(file, parse_toml(changes));
  return write_toml(file);
}

/// The least that is a rulebook, in five lines, and then these. Its one phase offers the action `act`.
inline std::string rulebook_with(std::string_view lines) {
  return fmt::format(
      "kind = \"rulebook\"\ntitle = \"Test\"\ntypes.foot = {{}}\ntracks.hits = {{ up_to = 12 }}\n"
      "phases.only.actions = [\"act\"]\n{}{}",
      lines, lines.contains("actions.act") ? "" : "\n[actions.act]\n");
}

/// Why it is refused; empty if it is not.
inline std::string fault_in(std::string_view toml) {
  try {
    check_toml(toml);
    return {};
  } catch (const InputError& error) {
    return error.what();
  }
}

inline double chance_of(const Fight& fight, std::string_view what, int value = 1) {
  INFO(what << " " << fight.refusal);
  const auto found = std::ranges::find(fight.outcomes, what, [](const auto& outcome) { return outcome.first; });
  REQUIRE(found != fight.outcomes.end());
  return found->second.contains(value) ? found->second.at(value) : 0;
}

inline Fight odds_by(std::string_view rulebook, Fight::Answers keys) {
  return fight_by(rulebook, {.answers = std::move(keys), .typed = RuleChoices{}});
}

inline auto near(double chance) { return Catch::Approx(chance).margin(1e-9); }

class Bench {
 public:
  /// A scenario or a rulebook. Unless told otherwise, the players roll real dice.
  explicit Bench(std::string_view toml, const Options& options = {.mode = Mode::Table, .real_dice = {true, true}})
      : battle_(start_battle(toml, options)) {}

  Battle* operator->() const { return battle_.get(); }
  Battle& operator*() const { return *battle_; }
  [[nodiscard]] const Match<Rulebook>& match() const {
    return dynamic_cast<const BattleOf<Rulebook>&>(*battle_).match();
  }

  /// Each is a choice's whole label, or "Row=Label" on a form.
  Bench& tap(std::initializer_list<std::string_view> labels) {
    for (const std::string_view label : labels) {
      const int choice = find(label);
      INFO("looking for " << label << " in\n" << words_of(scene()));
      REQUIRE(choice != kNone);
      battle_->choose(choice);
    }
    return *this;
  }
  Bench& correct(std::initializer_list<std::string_view> labels) {
    battle_->begin_correction();
    return tap(labels);
  }
  /// Taps Done until the question starts so.
  Bench& pass_until(std::string_view start, int turn = 0) {
    for (int taps = 0; !question().starts_with(start) || state().turn < turn; ++taps) {
      REQUIRE(taps < 100);
      tap({"Done"});
    }
    return *this;
  }
  Bench& revise(std::string_view changes) {
    battle_->revise(parse_toml(changes), "A change");
    return *this;
  }
  Bench& reload() {
    const State before = state();
    battle_ = read_save_file(write_save_file(*battle_, "A test")).battle;
    REQUIRE(state() == before);
    return *this;
  }

  [[nodiscard]] Scene scene() const {
    if (battle_->scene().covered) battle_->lift_cover();
    return battle_->scene();
  }
  [[nodiscard]] std::string question() const { return scene().prompt.question; }
  [[nodiscard]] bool offers(std::string_view label) const { return find(label) != kNone; }
  [[nodiscard]] std::string log() const { return words_of(battle_->log()); }
  [[nodiscard]] const State& state() const { return match().state(); }

  /// A unit, a command or an army. An army comes before a command of the same name.
  [[nodiscard]] HolderId id(std::string_view name) const {
    const auto& profiles = match().setting().profiles;
    const auto found = std::ranges::find_last(profiles, name, &Profile::name);
    REQUIRE_FALSE(found.empty());
    return static_cast<HolderId>(found.begin() - profiles.begin());
  }
  [[nodiscard]] std::string place(std::string_view name) const {
    return match().setting().board.name(state().holders[id(name)].cell);
  }

  /// The cells that are on offer, in order of their names.
  [[nodiscard]] std::string cells() const {
    std::set<std::string> names;
    for (const Choice& choice : scene().prompt.choices) {
      if (choice.kind == Choice::Kind::Cell) names.insert(choice.label);
    }
    return joined({names.begin(), names.end()}, " ");
  }

  [[nodiscard]] Refusal why_not(std::string_view cell) const {
    return battle_->explain(match().setting().board.find(cell).value());
  }

  [[nodiscard]] Status status(std::string_view name) const { return state().holders[id(name)].status; }
  [[nodiscard]] int track(std::string_view name, const std::string& track) const {
    return state().holders[id(name)].tracks[required_place(match().setting().rules.tracks, track, "tracks")];
  }
  [[nodiscard]] bool is(std::string_view name, const std::string& condition) const {
    const Setting& setting = match().setting();
    return Evaluator(setting, state()).is_in(id(name), required_place(setting.rules.states, condition, "states"));
  }

 private:
  [[nodiscard]] int find(std::string_view label) const {
    const Prompt prompt = scene().prompt;
    for (const Choice& choice : prompt.choices) {
      if (label == (choice.row == kNone ? choice.label : prompt.rows[choice.row].label + "=" + choice.label))
        return choice.id;
    }
    return kNone;
  }

  std::unique_ptr<Battle> battle_;
};

}  // namespace adjutant::rulebook
