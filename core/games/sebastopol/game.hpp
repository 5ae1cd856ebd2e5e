#pragma once

#include "core/games/defaults.hpp"
#include "core/games/sebastopol/data/setting.hpp"
#include "core/games/sebastopol/state.hpp"

namespace adjutant::sebastopol {

/// A game of dominoes, with no armies and no map.
struct Sebastopol : GameDefaults<Sebastopol, Setting, State, Question, Event, View> {
  static const Names kTopics;

  static State initial_state(const Setting& /*setting*/) { return {}; }

  // play/
  static void resume(const Setting& setting, State& state, Question& question, Events* events);
  static void apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events);
  static View view(const Setting& setting, const State& state, int seat);
  static Event view(const Setting& setting, Event event, int seat);
  static State sample(const Setting& setting, const View& view, Generator& generator);

  // data/
  static Setting sequel(const Setting& setting, const State& state, const std::vector<int>& strengths);

  // format/
  static void fields(Archive& archive, const Setting& setting, State& state);
  static void fields(Archive& archive, const Setting& setting, Answer& answer);
  static void fields(Archive& archive, const Setting& setting, Event& event);
  static void check(const Setting& setting, const State& state);

  // opponent/
  static std::unique_ptr<Mind<Sebastopol>> mind(const Setting& setting, Player player, int effort);

  // words/
  static BattleInfo describe(const Setting& setting);
  static Scene scene(const Setting& setting, const View& view);
  static Path path(const View& view, const Question& question, const Answer& answer);
  static Prompt prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Choice choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Narration narrate(const Setting& setting, std::span<const Event> events);
};

static_assert(Game<Sebastopol> && HasOpponent<Sebastopol>);

}  // namespace adjutant::sebastopol
