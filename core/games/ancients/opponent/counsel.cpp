// The computer at a table: it makes its own challenges, and tells a person whom to attack.

#include "core/opponent/counsel.hpp"

#include "core/games/ancients/opponent/staff.hpp"
#include "core/games/ancients/words/phrases.hpp"

namespace adjutant::ancients {
namespace {

/// One stand of each kind that the side has on the field.
std::vector<StandId> kinds_on_field(const Setting& setting, const State& state, int side) {
  std::vector<StandId> kinds;
  for (const StandId id : setting.armies[side].stands) {
    const auto alike = [&](StandId other) { return setting.roster[other].type == setting.roster[id].type; };
    if (state.stands[id].on_field() && std::ranges::none_of(kinds, alike)) kinds.push_back(id);
  }
  return kinds;
}

/// The enemy's kinds, in the same order all through the bound, so that a reply keeps its meaning as stands fall.
std::vector<TypeId> enemy_types(const Setting& setting, const State& state) {
  const Army& enemy = setting.armies[state.passive()];
  std::vector<TypeId> types = enemy.types;
  types.push_back(setting.roster[enemy.general].type);
  return types;
}

std::optional<Enquiry> next_enquiry(const Setting& setting, const State& state, const Consultation& consultation) {
  const std::vector<int>& replies = consultation.replies;
  if (!consultation.may_ask || consultation.player == Player::Greedy) return std::nullopt;
  if (replies.empty())
    return Enquiry{
        "can any of its stands reach an enemy in this bound?", "The computer cannot see the table.", {"Yes", "No"}};
  if (replies.size() > 1 || replies[0] != 0) return std::nullopt;
  Enquiry enquiry{"which enemy stand can the most of them reach?", "Name its kind."};
  for (const TypeId type : enemy_types(setting, state))
    enquiry.replies.push_back(capitalised(type_name(setting, type)));
  return enquiry;
}

/// Its own kinds that have the better of that enemy when two friends flank him, best first.
std::vector<std::string> best_against(const Setting& setting, const State& state, StandId enemy) {
  constexpr std::size_t kMostNamed = 2;
  Prospects prospects(setting);
  std::vector<StandId> kinds = kinds_on_field(setting, state, state.active);
  const auto worth = [&](StandId id) {
    return prospects.worth({.parties = {{{.stand = id, .flankers = 2}, {.stand = enemy}}}, .weather = state.weather});
  };
  std::vector<std::string> names;
  while (!kinds.empty() && names.size() < kMostNamed) {
    const auto best = std::ranges::max_element(kinds, {}, worth);
    names.push_back(type_name(setting, setting.roster[*best].type));
    kinds.erase(best);
  }
  return names;
}

std::string plan(const Setting& setting, const State& state, const Consultation& consultation) {
  if (consultation.player == Player::Greedy) return "Every stand goes for the nearest enemy, and attacks if it can.";
  const std::vector<int>& replies = consultation.replies;
  std::string camp = " Horse that can reach the enemy's camp takes it.";
  if (state.sides[state.passive()].camp_holder != kNone) camp = " The stand in the enemy's camp stays there.";
  if (state.sides[state.active].camp_holder != kNone) camp = " Before all else, attack the stand in its own camp.";
  if (!replies.empty() && replies[0] != 0) return fmt::format("Advance in line, with the general behind it.{}", camp);
  const std::vector<TypeId> types = enemy_types(setting, state);
  for (const StandId enemy : kinds_on_field(setting, state, state.passive())) {
    const TypeId type = setting.roster[enemy].type;
    if (replies.size() < 2 || std::ranges::find(types, type) - types.begin() != replies[1]) continue;
    return fmt::format(
        "Bring every stand that can reach it beside that {}. Attack first with {}. Elsewhere, attack only stands of no "
        "higher value.{}",
        type_name(setting, type), listed(best_against(setting, state, enemy), "or else"), camp);
  }
  return fmt::format("Gang up on one stand at a time, and attack only stands of no higher value.{}", camp);
}

}  // namespace

Counsel Ancients::counsel(const Setting& setting, const View& view, const Question& question,
                          const Consultation& consultation) {
  if (question.topic == Stage::Challenge || question.topic == Stage::Losses) {
    Staff staff(setting);
    Generator generator = consultation.generator;
    const int option = consultation.player == Player::Greedy ? staff.greedy(view, question, generator)
                                                             : staff.colonel(view, question, 0, generator);
    return {.option = option,
            .intention = consultation.player == Player::Person ? staff.reason(view, question, option) : ""};
  }
  if (question.topic != Stage::Fight) return {};
  if (std::optional<Enquiry> enquiry = next_enquiry(setting, view, consultation))
    return {.enquiry = std::move(enquiry)};
  return {.intention = plan(setting, view, consultation)};
}

}  // namespace adjutant::ancients
