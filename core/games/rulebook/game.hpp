#pragma once

#include "core/games/defaults.hpp"
#include "core/games/rulebook/question.hpp"
#include "core/wargame/wargame.hpp"

namespace adjutant::rulebook {

/// Any game that a rulebook describes.
struct Rulebook : WargameDefaults<Rulebook, Setting, State, Question, Event> {
  static const Names kTopics;
  static constexpr EnumSet kAttacks{Verb::Attack, Verb::Attack};
  static constexpr EnumSet kFollowOn{Stage::Test, Stage::Next};

  // game.cpp
  static State initial_state(const Setting& setting);
  static void resume(const Setting& setting, State& state, Question& question, Events* events);
  static void apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events);
  static Answer roll(const Question& question, Generator& generator);

  // play/secrets.cpp
  static View view(const Setting& setting, const State& state, int seat);
  static Event view(const Setting& setting, const Event& event, int seat);
  static State sample(const Setting& setting, const View& view, Generator& generator);

  // play/standing_orders.cpp
  static std::vector<OrderKind> order_kinds(const Setting& setting, int seat);
  static bool obey(const Setting& setting, const State& state, const StandingOrders& orders, Question& question);

  // corrections/
  static void editable_facts(const Setting& setting, State& state, Question& question, Events* events,
                             EditableFacts& facts);
  static std::optional<Repeat<Answer>> repeated(const Setting& setting, const State& state, const Question& question,
                                                const Earlier<Rulebook>& earlier, const Renaming& names);
  static void carry_over(const Setting& before, const Setting& after, State& state);

  // history/
  static void history(const Setting& setting, const State& state, std::span<const Event> events, Annals& annals);
  static Setting sequel(const Setting& setting, const State& state, const std::vector<int>& strengths);

  // format/
  static void fields(Archive& archive, const Setting& setting, State& state);
  static void fields(Archive& archive, const Setting& setting, Answer& answer);
  static void fields(Archive& archive, const Setting& setting, Event& event);
  static void check(const Setting& setting, const State& state);

  // opponent/
  static std::optional<Forecast> forecast(const Setting& setting, const View& view, const Question& question,
                                          const Answer& answer, int depth, int shares = 1);
  static std::unique_ptr<Mind<Rulebook>> mind(const Setting& setting, Player player, int effort);
  static Counsel counsel(const Setting& setting, const View& view, const Question& question,
                         const Consultation<Event>& consultation);

  // words/
  static Refusal explain(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                         int depth, int cell);
  static BattleInfo describe(const Setting& setting);
  static Scene scene(const Setting& setting, const View& view);
  static Path path(const View& view, const Question& question, const Answer& answer);
  static Prompt prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Choice choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Narration narrate(const Setting& setting, std::span<const Event> events);
  static void fight(FightForm& form, Fight& fight);
};

static_assert(Wargame<Rulebook> && HasOpponent<Rulebook>);

}  // namespace adjutant::rulebook
