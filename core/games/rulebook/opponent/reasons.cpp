// Why the computer would do a thing.

#include "core/base/percent.hpp"
#include "core/games/rulebook/opponent/odds.hpp"
#include "core/games/rulebook/opponent/staff.hpp"
#include "core/games/rulebook/play/play.hpp"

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
      {after.ground - before.ground,
       after.objective == kNone
           ? ""
           : format_either(takes, "It stands on {}.", "It makes for {}.", setting.places[after.objective].name)},
  }};
  const auto& [gain, words] = *std::ranges::max_element(reasons, {}, [](const auto& reason) { return reason.first; });
  return gain > 0 && !words.empty() ? words : "No place within its reach is better.";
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

}  // namespace adjutant::rulebook
