// The hooks that a game need not write. Its own hide these.
#pragma once

#include "core/opponent/counsel.hpp"
#include "core/opponent/mind.hpp"
#include "core/wargame/wargame.hpp"

namespace adjutant {

/// A game with secrets has a View that holds what its seat knows as `known`, a State.
template <class G, class GameSetting, class GameState, class GameQuestion, class GameEvent, class GameView = GameState>
struct GameDefaults {
  using Setting = GameSetting;
  using State = GameState;
  using View = GameView;
  using Question = GameQuestion;
  using Answer = decltype(Question::options)::value_type;
  using Event = GameEvent;
  using Events = std::vector<Event>;

  static Answer roll(const Question& question, Generator& generator) { return question.draw(generator); }

  template <class Seen>
  static Seen view(const Setting& /*setting*/, const Seen& whole, int /*seat*/) {
    return whole;
  }
  static auto sample(const Setting& /*setting*/, const View& view, Generator& /*generator*/) { return view; }

  static Refusal explain(const auto&... /*tap*/) { return {}; }
  static void editable_facts(const auto&... /*battle*/) {}
  static std::optional<Repeat<Answer>> repeated(const auto&... /*refight*/) { return std::nullopt; }
  static void carry_over(const auto&... /*revision*/) {
    throw InputError("This game's rules cannot change once it has begun.");
  }
  static Setting sequel(const auto&... /*end*/) { throw InputError("No game follows this one."); }

  static std::vector<OrderKind> order_kinds(const auto&... /*seat*/) { return {}; }
  static bool obey(const auto&... /*orders*/) { return false; }
  static bool opens_turn(const auto& /*question*/) { return false; }
  static void deal_afresh(const auto&... /*state*/) {}

  static std::unique_ptr<Mind<G>> mind(const auto&... /*level*/) { return std::make_unique<RandomMind<G>>(); }
  static Counsel counsel(const auto&... /*table*/) { return {}; }
};

template <class G, class Setting, class State, class Question, class Event, class View = State>
struct WargameDefaults : GameDefaults<G, Setting, State, Question, Event, View> {
  static void carry_over(const Setting& before, const Setting& after, State& /*state*/) {
    require_same_roster(before, after);
  }
  static std::optional<Forecast> forecast(const auto&... /*attack*/) { return std::nullopt; }
  static void history(const auto&... /*events*/) {}
  static void fight(const auto&... /*form*/) { throw InputError("This game has no quick combat."); }
};

}  // namespace adjutant
