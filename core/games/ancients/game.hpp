#pragma once

#include "core/games/ancients/question.hpp"
#include "core/games/defaults.hpp"

namespace adjutant::ancients {

/// The gridded ancients game. Nothing in it is secret.
struct Ancients : WargameDefaults<Ancients, Setting, State, Question, Event> {
  static const Names kTopics;
  static constexpr EnumSet kAttacks{Verb::Attack, Verb::Attack};
  static constexpr EnumSet kFollowOn{Stage::Circumstances, Stage::Clash};

  // game.cpp
  static State initial_state(const Setting& setting);
  static void resume(const Setting& setting, State& state, Question& question, Events* events);
  static void apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events);
  static Answer roll(const Question& question, Generator& generator);

  // play/standing_orders.cpp
  static std::vector<OrderKind> order_kinds(const Setting& setting, int seat);
  static bool obey(const Setting& setting, const State& state, const StandingOrders& orders, Question& question);

  // corrections/
  static void editable_facts(const Setting& setting, State& state, Question& question, Events* events,
                             EditableFacts& facts);
  static std::optional<Repeat<Answer>> repeated(const Setting& setting, const State& state, const Question& question,
                                                const Earlier<Ancients>& earlier, const Renaming& names);

  // history/
  static void history(const Setting& setting, const State& state, std::span<const Event> events, Annals& annals);
  static Setting sequel(const Setting& setting, const State& state, const std::vector<int>& strengths);

  // format/
  static void fields(Archive& archive, const Setting& setting, State& state);
  static void fields(Archive& archive, const Setting& setting, Answer& answer);
  static void fields(Archive& archive, const Setting& setting, Event& event);
  static void check(const Setting& setting, const State& state);

  // opponent/
  static std::unique_ptr<Mind<Ancients>> mind(const Setting& setting, Player player, int effort);
  static Counsel counsel(const Setting& setting, const View& view, const Question& question,
                         const Consultation<Event>& consultation);
  static std::optional<Forecast> forecast(const Setting& setting, const View& view, const Question& question,
                                          const Answer& answer, int depth, int shares = 1);

  // words/
  static BattleInfo describe(const Setting& setting);
  static Scene scene(const Setting& setting, const View& view);
  static Path path(const View& view, const Question& question, const Answer& answer);
  static Prompt prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Choice choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Refusal explain(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                         int depth, int cell);
  static Narration narrate(const Setting& setting, std::span<const Event> events);
  static void fight(FightForm& form, Fight& fight);
};

static_assert(Wargame<Ancients> && HasOpponent<Ancients>);

}  // namespace adjutant::ancients
