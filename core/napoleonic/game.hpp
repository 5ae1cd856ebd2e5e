#pragma once

#include <map>

#include "core/engine/module.hpp"
#include "core/engine/wargame.hpp"
#include "core/napoleonic/data/rule_book.hpp"
#include "core/napoleonic/event.hpp"
#include "core/napoleonic/question.hpp"

namespace adjutant::napoleonic {

/// The Napoleonic game as the engine sees it. core/engine/game.hpp and wargame.hpp have the contracts.
struct Napoleonic {
  using Setting = napoleonic::Setting;
  using State = napoleonic::State;
  using View = napoleonic::View;
  using Question = napoleonic::Question;
  using Answer = napoleonic::Answer;
  using Event = napoleonic::Event;
  using Events = std::vector<Event>;

  static constexpr std::string_view kId = game_id(Period::Napoleonic);

  // game.cpp
  static Setting read_setting(Archive& scenario, const Options& options);
  static std::string check_house_rules(Archive& archive);
  static Rules layered_rules(const Options& options);
  static State initial_state(const Setting& setting);
  static void resume(const Setting& setting, State& state, Question& question, Events* events);
  static void apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events);
  static void correct(const Setting& setting, State& state, Question& question, const Correction& correction,
                      Events* events);
  static Answer roll(const Question& question, Generator& generator);
  static int turn(const State& state) { return state.turn; }
  static bool over(const State& state) { return state.over(); }
  static int winner(const State& state) { return state.winner; }
  static int side_of(const Setting& setting, int seat) { return setting.seat_sides[seat]; }
  static int side_count(const Setting& /*setting*/) { return kSides; }

  // corrections/
  static bool stepped_down(const Setting& setting, const State& state) {
    return setting.options.mode == Mode::Map && !state.on_map;
  }
  static std::optional<Combatants> combatants(const Answer& answer);
  static bool follows_on(Topic topic);
  static Answer renamed(Answer answer, const Renaming& names);
  static int dice_in(const Question& question) { return question.dice.dice; }
  static std::optional<Repeat<Answer>> repeated(const Setting& setting, const State& state, const Question& question,
                                                const Earlier<Napoleonic>& earlier, const Renaming& names);

  // history/
  static Measures measures(const Setting& setting);
  static std::vector<Muster> muster(const Setting& setting, const State& state);
  static Standing standing(const Setting& setting, const State& state);
  static bool nightfall(const State& state) { return state.nightfall; }
  static std::vector<Deed> deeds(const Setting& setting, std::span<const Event> events);
  static Worth worth(const Question& question, const Answer& answer);
  static Setting with_survivors(const Setting& setting, const std::vector<int>& strengths);

  // invariants/
  static void check(const Setting& setting, const State& state);

  // revision.cpp
  static std::string unrevisable(const Setting& before, const Setting& after);
  static void carry_over(const Setting& before, const Setting& after, State& state);

  // secrets.cpp
  static View view(const Setting& setting, const State& state, int seat);
  static void hide_secrets(Event& event, int seat);
  static State sample(const Setting& setting, const View& view, Generator& generator);

  // opponent/
  static std::unique_ptr<Mind<Napoleonic>> mind(const Setting& setting, Player player, int effort);

  // counsel/
  static Counsel counsel(const Setting& setting, const View& view, const Question& question,
                         const Consultation& consultation);

  // forecast/
  static std::optional<Forecast> forecast(const Setting& setting, const View& view, const Question& question,
                                          const Answer& answer, int depth, int shares = 1);

  // format/
  static Names topic_names();
  static void setting_record(Archive& archive, std::string_view name, Setting& setting);
  static void state_record(Archive& archive, std::string_view name, const Setting& setting, State& state);
  static void fields(Archive& archive, const Setting& setting, Answer& answer);
  static void fields(Archive& archive, const Setting& setting, Event& event);

  // words/
  static ScenarioInfo describe(const Setting& setting);
  static BattleInfo info(const Setting& setting);
  static Scene scene(const Setting& setting, const View& view);
  static Path path(const View& view, const Question& question, const Answer& answer);
  static Prompt prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Choice choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Refusal explain(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                         int depth, int cell);
  static std::vector<Report> reports(const Setting& setting, std::span<const Event> events);
  static std::vector<Motion> motions(std::span<const Event> events);
  static Reference reference(const Setting& setting);
  static bool opens_news(const Event& event);
  static std::string undo_label(const Setting& setting, const Answer& answer);
  static void corrections(const Setting& setting, const View& view, const Question& question, const Correction* subject,
                          CorrectionMenu& menu);

  // odds.cpp
  static Odds odds(std::map<std::string, std::string> given, Options options);
};

static_assert(Wargame<Napoleonic>);

}  // namespace adjutant::napoleonic
