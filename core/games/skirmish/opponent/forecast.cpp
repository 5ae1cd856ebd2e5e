// The odds of a volley or a melee, as far as who falls back.

#include "core/games/skirmish/game.hpp"
#include "core/games/skirmish/play/step.hpp"
#include "core/games/skirmish/words/phrases.hpp"
#include "core/wargame/outcome_walk.hpp"

namespace adjutant::skirmish {
namespace {

using Moment = CombatMoment<Skirmish>;

class Fight {
 public:
  /// `men` are those of each party, and `attacking` is the first's side.
  Fight(const Setting& setting, int attacking, std::array<int, 2> men)
      : setting_(setting), attacking_(attacking), men_(men) {}

  void apply(Moment& moment, const Answer& answer) {
    events_.clear();
    const bool for_morale = moment.question.topic == Topic::Morale;
    answer_and_run_on({setting_, moment.state, moment.question, &events_}, Answer(answer), Until::ActionEnds);
    for (const Event& event : events_) {
      if (event.kind != Happening::Lost) continue;
      const int party = event.side == attacking_ ? 0 : 1;
      moment.fates[party].lost += event.men;
      moment.fates[party].destroyed = moment.fates[party].lost >= men_[party];
    }
    if (!for_morale) return;
    moment.fates[answer.tally.result()].retreated = true;
    moment.question.options.clear();
  }

  static Answer assumed(const Moment& moment) { return moment.question.options.front(); }
  /// Who has been unhorsed makes no difference to any later roll of the same fight.
  static std::pair<Topic, int> key(const Moment& moment) { return {moment.question.topic, moment.state.action.dice}; }

  static std::uint64_t hash(const Moment& moment) { return moment.state.action.dice; }

 private:
  const Setting& setting_;
  int attacking_;
  std::array<int, 2> men_;
  std::vector<Event> events_;
};

std::string circumstances(const Answer& answer, bool firing) {
  if (answer.verb != Verb::Fight) return {};
  if (!firing) return answer.flank ? "in the flank or rear" : "";
  return format_either(answer.cover[1], "from {}, at men in cover", "from {}, at men in the open",
                       answer.cover[0] ? "cover" : "the open");
}

}  // namespace

std::optional<Forecast> Skirmish::forecast(const Setting& setting, const View& view, const Question& question,
                                           const Answer& answer, int depth, int shares) {
  const Situation now{setting, view};
  const bool aimed = now.on_map() && (answer.verb == Verb::Attack || answer.verb == Verb::Fire) &&
                     (depth > 0 || question.topic == Topic::Detach);
  if (!aimed && answer.verb != Verb::Fight) return std::nullopt;
  const bool firing = view.firing();
  std::array parties = view.action.parties;
  if (aimed) {
    if (question.topic != Topic::Detach) parties[0] = firing ? now.whole(answer.piece) : now.movers(answer.piece);
    parties[1] = now.whole(answer.target);
  }
  Moment start{view, question};
  // Whether a casualty was the officer changes only the story.
  for (Group& group : start.state.groups) group.officer = false;

  Forecast forecast{.melee = !firing,
                    .circumstances = circumstances(answer, firing),
                    .losses = "Men lost",
                    .retreat = !firing && setting.rules.switches.morale ? "Fall back" : "",
                    .destroyed = "All fall"};
  const int side = view.active();
  forecast.parties = {{{parties[0].group == kNone ? side_name(setting, side) : name_of(now, parties[0].group), side},
                       {name_of(now, parties[1].group), 1 - side}}};
  Fight fight(setting, side, {parties[0].men, parties[1].men});
  OutcomeWalk<Skirmish, Fight>(fight, shares).forecast(start, answer, forecast);

  if (firing) forecast.assumptions.emplace_back("Saves are counted, but not the enemy's own fire.");
  if (answer.crosses) forecast.assumptions.emplace_back("Men lost in crossing the water are counted.");
  if (!forecast.retreat.empty()) forecast.assumptions.emplace_back("Men who fall back may then rout.");
  if (!firing) forecast.assumptions.emplace_back("Nobody else joins in.");
  // A target as large as the volley is only given as "so many or more".
  if (firing && setting.counts_heads() && parties[1].men == parties[0].men) forecast.destroyed.clear();
  return forecast;
}

}  // namespace adjutant::skirmish
