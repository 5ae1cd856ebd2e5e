// Why the computer would do a thing, and what it has to say at a table.

#include "core/base/percent.hpp"
#include "core/games/rulebook/opponent/odds.hpp"
#include "core/games/rulebook/opponent/staff.hpp"
#include "core/games/rulebook/play/play.hpp"
#include "core/opponent/counsel.hpp"

namespace adjutant::rulebook {
namespace {

std::string attack_reason(const Setting& setting, const State& state, const Answer& attack) {
  const Odds odds = odds_of(setting, about_to(setting, state, attack));
  std::vector<std::string> sentences;
  for (const auto& [party, unit] : {std::pair(&odds.parties[1], attack.target), {odds.parties.data(), attack.piece}}) {
    double mean = 0;
    for (const auto& [lost, chance] : party->losses) mean += lost * chance;
    std::vector<std::string> parts;
    if (mean >= 0.05 && setting.roster[unit].strength > 1)
      parts.push_back(fmt::format("{:.1f} {} on average", mean, setting.strength.many));
    if (party->removed >= 0.005) parts.push_back(fmt::format("a {} chance of being removed", percent(party->removed)));
    if (!parts.empty()) sentences.push_back(fmt::format("For {}: {}.", setting.profiles[unit].name, listed(parts)));
  }
  return joined({"No other attack gains as much for its risk.", joined(sentences, " ")}, " ");
}

/// Names the part of its prospects that improves most.
std::string place_reason(const Setting& setting, Appraisal& appraisal, const Placing& placing) {
  const Prospect before = appraisal.at(appraisal.evaluator.field.placing(placing.unit));
  const Prospect after = appraisal.at(placing);
  const auto name = [&](const Prospect::Chance& chance) {
    return chance.other == kNone ? "the enemy" : setting.profiles[chance.other].name;
  };
  const auto action = [&](const Prospect::Chance& chance) {
    return chance.action == kNone ? "" : lower_case(setting.rules.actions[chance.action].label());
  };
  const bool takes =
      after.objective != kNone && std::ranges::contains(setting.objective_cells[after.objective], placing.cell);
  const std::array<std::pair<double, std::string>, 5> reasons{{
      {after.now.worth - before.now.worth,
       after.now.action == kNone ? fmt::format("It avoids a poor fight with {}.", name(before.now))
                                 : fmt::format("From there it has good odds against {} in this turn ({}).",
                                               name(after.now), action(after.now))},
      {after.next.worth - before.next.worth,
       fmt::format("From there it can reach {} in the next turn ({}).", name(after.next), action(after.next))},
      {before.danger.worth - after.danger.worth,
       fmt::format("There it has less to fear from {}.", name(before.danger))},
      {after.pull.worth - before.pull.worth, fmt::format("It closes on {}.", name(after.pull))},
      {after.ground - before.ground, after.objective == kNone
                                         ? ""
                                         : format_either(takes, "It stands on {}.", "It makes for {}.",
                                                         setting.scenario.objectives[after.objective].name)},
  }};
  const auto& [gain, words] = *std::ranges::max_element(reasons, {}, [](const auto& reason) { return reason.first; });
  return gain > 0 && !words.empty() ? words : "No place within its reach is better.";
}

/// At a table: the fights that are most worth seeking, whether or not they can be had.
std::string fights_to_seek(const Setting& setting, const State& view, const Question& question) {
  constexpr std::size_t kMostNamed = 3;
  constexpr int kMostWeighed = 200;
  Appraisal appraisal(setting, view, question.seat, weights::kStyles[0]);
  std::vector<std::pair<double, Answer>> fights;
  for (const Answer& option : question.options | std::views::take(std::min(question.for_computers(), kMostWeighed))) {
    if (option.verb != Verb::Attack || setting.side(option.piece) != question.seat) continue;
    const Roles roles = setting.roles_of(option.piece, option.target);
    const double gain = appraisal.gain(appraisal.effect(option.item, roles), roles);
    if (gain > weights::kTrifle) fights.emplace_back(gain, option);
  }
  std::ranges::stable_sort(fights, std::greater(), [](const auto& fight) { return fight.first; });
  std::vector<std::string> named;
  std::vector<HolderId> units;
  for (const auto& [gain, fight] : fights) {
    if (units.size() == kMostNamed || std::ranges::contains(units, fight.piece)) continue;
    units.push_back(fight.piece);
    named.push_back(
        fmt::format("{} against {}", setting.profiles[fight.piece].name, setting.profiles[fight.target].name));
  }
  return named.empty()
             ? ""
             : fmt::format("Attack with all that can. The best odds, if they are in reach: {}.", joined(named, "; "));
}

}  // namespace

std::string Staff::reason(const State& state, const Question& question, int option) {
  const Answer& answer = question.options[option];
  Appraisal appraisal(setting_, state, question.seat, weights::kStyles[0]);
  const Field& field = appraisal.evaluator.field;
  if (question.topic == Stage::Approach) {
    const Frame& frame = state.stack.back();
    if (frame.roles.target != kNone)
      return fmt::format("That gives the best odds against {}, for the danger that it is left in.",
                         setting_.profiles[frame.roles.target].name);
  }
  if (answer.verb == Verb::Move) return place_reason(setting_, appraisal, field.after_move(answer.piece, answer.cell));
  if (answer.verb == Verb::Face) {
    Placing turned = field.placing(answer.piece);
    turned.facing = static_cast<std::int8_t>(answer.value);
    return place_reason(setting_, appraisal, turned);
  }
  if (answer.verb == Verb::Choose) return "By the odds, that leaves your units best off.";
  if (answer.verb == Verb::Done) return "Nothing else that is on offer would gain more than it risks.";
  if (answer.verb == Verb::Attack && setting_.side(answer.target) != question.seat)
    return attack_reason(setting_, state, answer);
  if (answer.verb != Verb::Act && answer.verb != Verb::Attack) return {};
  const Effect& effect = appraisal.effect(answer.item, setting_.roles_of(answer.piece, answer.target));
  return effect.moves.empty() ? "By the odds, that does most to keep your units fit to fight, or to add to your score."
                              : "It has most to gain by moving, for its chance of being allowed to.";
}

Counsel Rulebook::counsel(const Setting& setting, const View& view, const Question& question,
                          const Consultation& /*consultation*/) {
  if (question.source != Source::Choice) return {};
  Experience& experience = Experience::of(setting);
  if (question.topic == Stage::Choose) {
    const auto best = at_one_go(experience, [&] { return best_choice(setting, view, question); });
    return {.option = best.value_or(0),
            .intention = best ? "By the odds, that leaves the units best off."
                              : "The odds are too much to work out, so it takes the first."};
  }
  if (question.topic != Stage::Act) return {};
  const std::string fights =
      at_one_go(experience, [&] { return fights_to_seek(setting, view, question); }).value_or("");
  if (!fights.empty()) return {.intention = fights};
  const std::vector<std::string> wanted = collected(ids<int>(setting.scenario.objectives.size()), [&](int place) {
    return view.objectives[place] == question.seat ? "" : setting.scenario.objectives[place].name;
  });
  const std::string aim = joined(wanted, " and ");
  return {.intention = format_either(aim.empty(), "Bring every unit within reach of the nearest enemy.",
                                     "Make for {}, and bring every unit within reach of the nearest enemy.", aim)};
}

}  // namespace adjutant::rulebook
