#pragma once

// The random-play suite that every game must pass. A game plugs in with one call: RandomPlay<Game>(...).to_the_end().

#include <set>

#include "core/files/toml_archive.hpp"
#include "core/games/simulate.hpp"
#include "core/saves/save_file.hpp"
#include "tests/core/support/tapping.hpp"

namespace adjutant::test {

template <Game G>
std::shared_ptr<const typename G::Setting> setting_of(std::string_view scenario, const Options& options) {
  std::shared_ptr<const typename G::Setting> setting;
  read_toml(scenario, [&](Archive& archive) {
    const Manifest& game = game_module(read_heading(archive).game).manifest();
    setting = std::make_shared<const typename G::Setting>(read_setting<typename G::Setting>(game, archive, options));
  });
  return setting;
}

/// Runs through every mixture of dice, cards and secrecy as the seed grows.
inline Options varied_options(Mode mode, std::uint32_t seed) {
  return {.mode = mode,
          .seed = seed,
          .secret_hands = seed % 3 == 1,
          .real_cards = seed % 3 == 2,
          .real_dice = {seed % 4 == 3, seed % 5 == 4}};
}

/// Adds one of the scenario's presets, and a value for each of its switches, at random.
inline Options with_random_rules(std::string_view scenario, Options options) {
  Generator generator(options.seed);
  const auto any_of = [&](const auto& items) { return items[generator.below(static_cast<int>(items.size()))]; };
  const PresetInfo preset = any_of(std::get<ScenarioInfo>(check_toml(scenario)).presets);
  options.preset = preset.id;
  for (const SwitchInfo& choice : preset.switches) options.switches[choice.id] = any_of(choice.values).id;
  return options;
}

/// One in so many questions gets each of the costly checks; 0 for never.
struct Sampling {
  int reload = 0;
  int undo = 0;
  int secrets = 0;
  int words = 0;
  int correction = 0;
};

template <Game G>
class RandomPlay {
 public:
  RandomPlay(std::string_view scenario, const Options& options, const Sampling& sampling)
      : setting_(setting_of<G>(scenario, options)), match_(setting_), sampling_(sampling), generator_(options.seed) {}

  const Match<G>& to_the_end() {
    constexpr int kMaxTurns = 5000;
    while (!match_.over()) {
      if (match_.state().turn > kMaxTurns) FAIL("the battle does not end");
      check_question();
      // A topic that has not come up before always gets every check.
      const bool first = topics_.insert(static_cast<int>(match_.question().topic)).second;
      const auto due = [&](int rate) { return rate > 0 && (first || generator_.below(rate) == 0); };
      if (due(sampling_.reload)) check_reload();
      if (due(sampling_.secrets)) check_secrets();
      if (due(sampling_.words)) check_words();
      if (sampling_.correction > 0 && generator_.below(sampling_.correction) == 0) {
        correct_at_random();
      } else {
        answer_at_random(due(sampling_.undo));
      }
      G::check(*setting_, match_.state());
    }
    CHECK(match_.question().options.empty());
    if (sampling_.reload > 0) check_reload();
    return match_;
  }

 private:
  void check_question() const {
    const auto& question = match_.question();
    if (question.options.empty()) FAIL("a dead end");
    if (question.options.size() == 1 && !question.cue && !question.by_chance()) FAIL("a question with one answer");
    if (question.by_chance() && question.weights.size() != question.options.size()) FAIL("an outcome with no weight");
  }

  void answer_at_random(bool and_undo) {
    const auto& options = match_.question().options;
    // Answers that break the rules are seldom given, or units would attack again and again and no turn would end.
    const int lawful = static_cast<int>(match_.question().for_computers());
    const int all = static_cast<int>(options.size());
    const auto answer = options[generator_.below(lawful < all && generator_.below(10) > 0 ? lawful : all)];
    if (!and_undo) return match_.answer(answer);
    const Position<G> before{match_.state(), match_.question()};
    const int answers = match_.answers();
    match_.answer(answer);
    const auto after = match_.state();
    check_undo(before, answers);
    // The same answer meets the same dice and cards.
    match_.answer(answer);
    REQUIRE(match_.state() == after);
  }

  void check_undo(const Position<G>& before, int answers) {
    auto undo = match_.plan_undo();
    REQUIRE((undo && !undo->turn_start));
    if (undo) match_.undo(std::move(*undo), "a test");
    REQUIRE(match_.state() == before.state);
    REQUIRE(match_.question() == before.question);
    REQUIRE(match_.answers() == answers);
  }

  /// Takes any way through the menus. Pieces are most of the first, so half the time they are passed over.
  void correct_at_random() {
    if constexpr (HasCombats<G>) {
      const Position<G> before{match_.state(), match_.question()};
      const int answers = match_.answers();
      const auto view = G::view(*setting_, match_.state(), kEveryone);
      Corrector<G> corrector;
      corrector.begin(match_, view, std::nullopt);
      int choice = any_correction(corrector.prompt());
      while (choice != kNone && !corrector.choose(match_, view, choice)) choice = any_correction(corrector.prompt());
      if (choice == kNone) return;
      INFO(corrector.prompt().question << " " << corrector.prompt().choices[choice].label);
      G::check(*setting_, match_.state());
      const auto after = match_.state();
      check_undo(before, answers);
      corrector.choose(match_, view, choice);
      REQUIRE(match_.state() == after);
    }
  }

  int any_correction(const Prompt& menu) {
    std::vector<int> ids;
    std::set<std::string> keys;
    const bool pass_over = generator_.below(2) == 0;
    for (const Choice& choice : menu.choices) {
      if (choice.label.empty() || !keys.insert(choice.key).second) FAIL("a correction with no label or key of its own");
      if (!choice.current && (!pass_over || choice.kind == Choice::Kind::Button)) ids.push_back(choice.id);
    }
    return ids.empty() ? kNone : ids[generator_.below(static_cast<int>(ids.size()))];
  }

  void check_reload() const {
    const BattleOf<G> battle(match_);
    const NamedBattle loaded = read_save_file(write_save_file(battle, "A test"));
    const Match<G>& copy = dynamic_cast<const BattleOf<G>&>(*loaded.battle).match();
    REQUIRE(copy.state() == match_.state());
    REQUIRE(copy.question() == match_.question());
    REQUIRE(std::ranges::equal(copy.chapters(), match_.chapters(), [](const Chapter<G>& a, const Chapter<G>& b) {
      return a.start == b.start && a.entries == b.entries;
    }));
    REQUIRE(words_of(loaded.battle->scene()) == words_of(battle.scene()));
    REQUIRE(words_of(loaded.battle->log()) == words_of(battle.log()));
  }

  /// Whatever a seat cannot see could be otherwise, and neither its view nor the question would differ.
  void check_secrets() {
    const auto& question = match_.question();
    for (int seat = kNobody; seat < std::ssize(setting_->options.real_dice); ++seat) {
      const auto view = G::view(*setting_, match_.state(), seat);
      Position<G> other{.state = G::sample(*setting_, view, generator_)};
      G::check(*setting_, other.state);
      G::resume(*setting_, other.state, other.question, nullptr);
      // Only secret hands have a question put for the sake of a card that the seat might hold.
      if (seat != question.seat && !setting_->options.secret_hands && !(other.state == match_.state())) continue;
      REQUIRE(G::view(*setting_, other.state, seat) == view);
      REQUIRE(other.question.topic == question.topic);
      REQUIRE(other.question.seat == question.seat);
      REQUIRE(other.question.secret == question.secret);
      if (seat == question.seat || !question.secret) REQUIRE(other.question == question);
    }
  }

  /// Taps down to an answer, looking at each screen on the way.
  void check_words() {
    BattleOf<G> battle(match_);
    if (battle.scene().covered) battle.lift_cover();
    for (bool answered = false; !answered;) {
      const Scene scene = battle.scene();
      INFO(words_of(scene));
      const auto is_named = [&](const SceneSeat& seat) { return scene.prompt.question.starts_with(seat.name); };
      REQUIRE((match_.question().shared ? std::ranges::any_of(scene.seats, is_named)
                                        : is_named(scene.seats.at(scene.prompt.seat))));
      std::set<std::string> keys;
      for (const Choice& choice : scene.prompt.choices) {
        REQUIRE((!choice.label.empty() && !choice.key.empty() && keys.insert(choice.key).second));
        REQUIRE(choice.row < std::ssize(scene.prompt.rows));
      }
      for (const ScenePiece& piece : scene.pieces)
        REQUIRE_FALSE(battle.explain(piece.cell).reason.contains("somebody"));
      answered = tap_at_random(battle, scene, generator_);
    }
    REQUIRE_FALSE(lower_case(words_of(battle.scene())).contains("somebody"));
  }

  std::shared_ptr<const typename G::Setting> setting_;
  Match<G> match_;
  Sampling sampling_;
  Generator generator_;
  std::set<int> topics_;
};

}  // namespace adjutant::test
