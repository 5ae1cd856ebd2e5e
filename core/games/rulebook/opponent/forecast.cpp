#include "core/games/rulebook/field/aim.hpp"
#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/opponent/odds.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/games/rulebook/play/secrets.hpp"

namespace adjutant::rulebook {

namespace {

bool is_in_attack(const Setting& setting, const State& view) {
  if (view.stack.empty() || view.stack[0].at.list != List::Actions) return false;
  const Action& action = setting.rules.actions[view.stack[0].at.procedure];
  return action.at == Action::At::Enemy && action.rolls && view.stack[0].roles.target != kNone;
}

}  // namespace

Forecast forecast_of(const Setting& setting, const State& view, const Odds& odds) {
  constexpr int kMostBars = 6;
  constexpr int kMostSingle = 12;
  const Rules& rules = setting.rules;
  const Frame& frame = view.stack.back().stage == Stage::Form ? view.stack.back() : view.stack[0];
  const Action& action = rules.actions[frame.at.procedure];
  Forecast forecast{.melee = action.melee,
                    .losses = rules.strength_is_losses && rules.strength != kNone
                                  ? capitalised(setting.strength.many)
                                  : fmt::format("{} lost", capitalised(setting.strength.many))};
  Evaluator evaluator(setting, view);
  for (const auto& [shown, party, unit] :
       std::views::zip(forecast.parties, odds.parties, std::array{frame.roles.unit, frame.roles.target})) {
    if (unit == kNone) continue;
    shown = {.name = setting.profiles[unit].name, .side = setting.side(unit), .destroyed = party.removed};
    // The bars are for the losses that are at all likely.
    constexpr double kSlight = 0.001;
    int most = 0;
    for (const auto& [lost, chance] : party.losses) most = chance > kSlight ? lost : most;
    shown.spread = most <= kMostSingle ? 1 : (most + kMostBars - 1) / kMostBars;
    for (const auto& [lost, chance] : party.losses) {
      const auto bar = static_cast<std::size_t>((lost + shown.spread - 1) / shown.spread);
      shown.losses.resize(std::max(shown.losses.size(), bar + 1));
      shown.losses[bar] += chance;
    }
    if (party.removed > 0) forecast.destroyed = "Removed";
    for (int track = 0; track < std::ssize(rules.tracks); ++track) {
      if (rules.tracks[track].quiet || how_seen(setting, view.seen_by, unit, track) != Track::Seen::Number) continue;
      std::array<double, 2> changes{};
      const int now = view.holders[unit].tracks[track];
      for (const auto& [value, chance] : party.tracks[track])
        changes[value > now ? 1 : 0] += value == now || track == rules.strength ? 0 : chance;
      if (changes[0] > 0) shown.states.emplace_back(rules.tracks[track].label() + " down", changes[0]);
      if (changes[1] > 0) shown.states.emplace_back(rules.tracks[track].label() + " up", changes[1]);
    }
    for (int state = 0; state < std::ssize(rules.states); ++state) {
      if (party.states[state] > 0 && !rules.states[state].quiet && !evaluator.is_in(unit, state))
        shown.states.emplace_back(rules.states[state].label(), party.states[state]);
    }
  }
  if (odds.samples > 0)
    forecast.assumptions.push_back(
        fmt::format("There are too many dice to try every roll, so these are estimates from {} trials.", odds.samples));
  if (view.seen_by != kEveryone) forecast.assumptions.emplace_back("What is secret is taken to be as it looks.");
  if (std::ranges::any_of(action.steps, &Step::chooses))
    forecast.assumptions.emplace_back("Any choice still to come is taken to be its first.");
  return forecast;
}

State about_to(const Setting& setting, const State& view, const Answer& attack) {
  State state = view;
  Question unasked;
  const Play play{setting, state, unasked};
  const Action& action = setting.rules.actions[attack.item];
  const Roles roles = setting.roles_of(attack.piece, attack.target);
  Evaluator evaluator = play.evaluator();
  Cell from = attack.cell;
  if (from == kNone && action.approach) {
    Reach reach(evaluator);
    for_each_approach(evaluator, action, roles, reach.find(attack.piece, approach_of(evaluator, action, attack.piece)),
                      [&](Cell cell) {
                        from = cell;
                        return false;
                      });
  }
  if (from != kNone) put_down(play, evaluator.field.after_move(attack.piece, from, attack.target));
  state.stack.clear();
  rearm_triggers(play);
  push_frame(play, {List::Actions, attack.item}, roles);
  state.stack.back().stage = Stage::Form;
  measure_facts(play, roles, action.reads.facts);
  assume_facts(play, roles);
  return state;
}

std::optional<Forecast> Rulebook::forecast(const Setting& setting, const View& view, const Question& question,
                                           const Answer& answer, int depth, int shares) {
  constexpr int kMostTargets = 12;
  // Only a fight's form is a cue.
  if (answer.verb == Verb::Go && question.cue) return forecast_of(setting, view, odds_of(setting, view));
  if (answer.verb == Verb::Choose && question.source == Source::Choice && is_in_attack(setting, view) &&
      question.options.size() <= kMostTargets) {
    State chosen = view;
    Question asked = question;
    take(Play{setting, chosen, asked}, answer);
    const OddsLimits limits{.work = OddsLimits{}.work / static_cast<int>(question.options.size())};
    Forecast forecast = forecast_of(setting, view, odds_of(setting, chosen, limits));
    forecast.way = choice(setting, view, question, answer, 0).label;
    return forecast;
  }
  if (answer.verb != Verb::Attack || !view.on_map || depth == 0 || shares > kMostTargets) return std::nullopt;
  const Action& action = setting.rules.actions[answer.item];
  if (!action.rolls) return std::nullopt;
  const State aimed = about_to(setting, view, answer);
  Forecast forecast = forecast_of(setting, aimed, odds_of(setting, aimed, {.work = OddsLimits{}.work / shares}));
  const Cell from = aimed.holders[answer.piece].cell;
  forecast.circumstances =
      joined({setting.rules.phases[view.phase].on_offer.size() > 1 ? lower_case(action.label()) : "",
              from == view.holders[answer.piece].cell ? "" : "from " + setting.board.name(from)});
  if (action.test_procedure != kNone) forecast.assumptions.emplace_back("Its test is taken to be passed.");
  return forecast;
}

}  // namespace adjutant::rulebook
