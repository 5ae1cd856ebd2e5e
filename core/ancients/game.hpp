#pragma once

#include <map>

#include "core/ancients/question.hpp"
#include "core/engine/module.hpp"
#include "core/engine/wargame.hpp"

namespace adjutant::ancients {

/// The gridded ancients game as the engine sees it. core/engine/game.hpp and wargame.hpp have the contracts.
struct Ancients {
  using Setting = ancients::Setting;
  using State = ancients::State;
  using View = ancients::State;
  using Question = ancients::Question;
  using Answer = ancients::Answer;
  using Event = ancients::Event;
  using Events = std::vector<Event>;

  static constexpr std::string_view kId = "ancients";
  static constexpr std::string_view kLuck = "dice";

  // game.cpp
  static State initial_state(const Setting& setting);
  static void resume(const Setting& setting, State& state, Question& question, Events* events);
  static void apply(const Setting& setting, State& state, Question& question, const Answer& answer, Events* events);
  static void correct(const Setting& setting, State& state, Question& question, const Correction& correction,
                      Events* events);
  static Answer roll(const Question& question, Generator& generator);
  static int turn(const State& state) { return state.turn; }
  static bool over(const State& state) { return state.over(); }
  static int winner(const State& state) { return state.winner; }
  static int side_of(const Setting& /*setting*/, int seat) { return seat; }
  static int side_count(const Setting& /*setting*/) { return kSides; }

  static bool stepped_down(const Setting& setting, const State& state) { return state.mode != setting.options.mode; }
  static std::optional<Combatants> combatants(const Answer& answer);
  static bool follows_on(Stage stage) { return stage >= Stage::Circumstances && stage <= Stage::Clash; }
  static Answer renamed(Answer answer, const Renaming& names);
  static int dice_in(const Question& question);
  static std::optional<Repeat<Answer>> repeated(const Setting& setting, const State& state, const Question& question,
                                                const Earlier<Ancients>& earlier, const Renaming& names);

  // history.cpp
  static Measures measures(const Setting& setting);
  static std::vector<Muster> muster(const Setting& setting, const State& state);
  static Standing standing(const Setting& setting, const State& state);
  static bool nightfall(const State& state) { return state.nightfall; }
  static std::vector<Deed> deeds(const Setting& setting, std::span<const Event> events);
  static Worth worth(const Question& question, const Answer& answer);
  static Setting with_survivors(const Setting& setting, const std::vector<int>& strengths) {
    return setting_for_survivors(setting, strengths);
  }

  // The game has no secrets.
  static View view(const Setting& /*setting*/, const State& state, int /*seat*/) { return state; }
  static void hide_secrets(Event& /*event*/, int /*seat*/) {}
  static State sample(const Setting& /*setting*/, const View& view, Generator& /*generator*/) { return view; }

  // set_up.cpp
  static Setting read_setting(Archive& scenario, const Options& options);
  static std::string check_house_rules(Archive& archive);
  static Rules rules_for(const Options& options);
  static Rules layered_rules(const Options& options);
  static std::string unrevisable(const Setting& before, const Setting& after);
  static ScenarioInfo describe(const Setting& setting);
  static BattleInfo info(const Setting& setting);

  // opponent/
  static std::unique_ptr<Mind<Ancients>> mind(const Setting& setting, Player player, int effort);

  // counsel/
  static Counsel counsel(const Setting& setting, const View& view, const Question& question,
                         const Consultation& consultation);

  // forecast/
  static std::optional<Forecast> forecast(const Setting& setting, const View& view, const Question& question,
                                          const Answer& answer, int depth, int shares = 1);

  // format/
  static void check(const Setting& setting, const State& state);
  static Names topic_names();
  static void setting_record(Archive& archive, std::string_view name, Setting& setting);
  static void state_record(Archive& archive, std::string_view name, const Setting& setting, State& state);
  static void fields(Archive& archive, const Setting& setting, Answer& answer);
  static void fields(Archive& archive, const Setting& setting, Event& event);

  // words/
  static Scene scene(const Setting& setting, const View& view);
  static Path path(const View& view, const Question& question, const Answer& answer);
  static Prompt prompt(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Choice choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                       int depth);
  static Refusal explain(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                         int depth, int cell);
  static void corrections(const Setting& setting, const View& view, const Question& question, const Correction* subject,
                          CorrectionMenu& menu);
  static std::vector<Report> reports(const Setting& setting, std::span<const Event> events);
  static std::vector<Motion> motions(std::span<const Event> events);
  static Reference reference(const Setting& setting);
  static bool opens_news(const Event& event);
  static std::string undo_label(const Setting& setting, const Answer& answer);

  // odds.cpp
  static Odds odds(std::map<std::string, std::string> given, const Options& options);
};

static_assert(Wargame<Ancients>);

}  // namespace adjutant::ancients
