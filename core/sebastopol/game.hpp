#pragma once

#include <map>

#include "core/engine/game.hpp"
#include "core/engine/module.hpp"
#include "core/sebastopol/state.hpp"

namespace adjutant::sebastopol {

/// Sebastopol as the engine sees it. core/engine/game.hpp has the contracts.
struct Sebastopol {
  using Setting = sebastopol::Setting;
  using State = sebastopol::State;
  using View = sebastopol::View;
  using Question = sebastopol::Question;
  using Answer = sebastopol::Answer;
  using Event = sebastopol::Event;
  using Events = std::vector<Event>;

  static constexpr std::string_view kId = "sebastopol";
  static constexpr std::string_view kTitle = "Dominoes";
  static constexpr std::string_view kLuck = "tiles";

  // setting.cpp
  static Setting read_setting(Archive& scenario, const Options& options);
  static std::string check_house_rules(Archive& archive);
  static void seat_players(Options& options, int players);
  static Setting sequel(const Setting& setting, const State& state);
  static Odds odds(const std::map<std::string, std::string>& keys, const Options& options);

  // play.cpp
  static State initial_state(const Setting& /*setting*/) { return {}; }
  static void resume(const Setting& setting, State& state, Question& question, Events* events);
  static void apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events);
  static void correct(const Setting& setting, State& state, Question& question, const Correction& correction,
                      Events* events);
  static Answer roll(const Question& question, Generator& generator) { return question.draw(generator); }
  static int turn(const State& state) { return state.turn; }
  static bool over(const State& state) { return state.stage == Stage::Over; }
  static int winner(const State& state) { return state.winner; }
  static int side_of(const Setting& /*setting*/, int seat) { return seat; }
  static int side_count(const Setting& setting) { return setting.players(); }

  // invariants.cpp
  static void check(const Setting& setting, const State& state);

  // secrets.cpp
  static View view(const Setting& setting, const State& state, int seat);
  static void hide_secrets(Event& event, int seat);
  static State sample(const Setting& setting, const View& view, Generator& generator);

  // opponent/
  static std::unique_ptr<Mind<Sebastopol>> mind(const Setting& setting, Player player, int effort);

  // format.cpp
  static Names topic_names();
  static void setting_record(Archive& archive, std::string_view name, Setting& setting);
  static void state_record(Archive& archive, std::string_view name, const Setting& setting, State& state);
  static void fields(Archive& archive, const Setting& setting, Answer& answer);
  static void fields(Archive& archive, const Setting& setting, Event& event);

  // words/scene.cpp
  static ScenarioInfo describe(const Setting& setting);
  static BattleInfo info(const Setting& setting);
  static Scene scene(const Setting& setting, const View& view);

  // words/prompt.cpp
  static Path path(const View& view, const Question& question, const Answer& answer);
  static Prompt prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Choice choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static std::string undo_label(const Setting& setting, const Answer& answer);

  // words/log.cpp
  static std::vector<Report> reports(const Setting& setting, std::span<const Event> events);
  static bool opens_news(const Event& event);

  // There is no map to tap, and no piece to move on one.
  static Refusal explain(const Setting& /*setting*/, const View& /*view*/, const Question& /*question*/,
                         const Answer& /*answer*/, int /*depth*/, int /*cell*/) {
    return {};
  }
  static std::vector<Motion> motions(std::span<const Event> /*events*/) { return {}; }
};

static_assert(Game<Sebastopol> && HasSequel<Sebastopol>);

}  // namespace adjutant::sebastopol
