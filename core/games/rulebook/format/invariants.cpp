#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/format/fields.hpp"
#include "core/games/rulebook/game.hpp"

namespace adjutant::rulebook {
namespace {

bool is_sound(const Setting& setting, const Frame& frame) {
  if (frame.at.procedure == kNone || frame.stage < Stage::Test || frame.roles.army == kNone) return false;
  if (frame.stage <= Stage::Form) return frame.at.list == List::Actions && frame.roles.unit != kNone;
  if (frame.at.step == kNone) return frame.stage == Stage::Begin;
  const Step& step = setting.rules.step(frame.at);
  if (frame.stage == Stage::Roll || frame.stage == Stage::Count)
    return step.die != kNone && (frame.stage == Stage::Roll || step.is_pool());
  if (frame.stage == Stage::Draw) return step.deck != kNone;
  return frame.stage == Stage::Choose ? step.chooses() : frame.stage != Stage::Pick || step.picks();
}

void check_places(const Setting& setting, const State& state) {
  for (const HolderId unit : setting.unit_ids()) {
    const Holder& holder = state.holders[unit];
    const Profile& profile = setting.profiles[unit];
    require((holder.cell != kNone) == state.on_map, "{} has a place without a map, or a map without a place.",
            profile.name);
    require(!state.on_map || !holder.on_field() || profile.officer || state.occupants[holder.cell] == unit,
            "{} shares its place with another unit.", profile.name);
  }
}

}  // namespace

bool is_sound(const Setting& setting, const Event& event) {
  const Rules& rules = setting.rules;
  const auto is_unit = [&](HolderId holder) { return holder != kNone && holder < setting.units(); };
  const auto is_side = [](int side) { return side >= kNone && side < kSides; };
  const bool has_step = event.at.procedure != kNone && event.at.step != kNone;
  switch (event.kind) {
    case Happening::Began:
    case Happening::Finished:
      return event.at.list == List::Actions && event.at.procedure != kNone && is_unit(event.who) &&
             (event.other == kNone || is_unit(event.other));
    case Happening::Moved:
      return is_unit(event.who) && event.from != kNone && event.cell != kNone && event.value >= 0 &&
             event.value < setting.board.edges();
    case Happening::Aimed:
      return event.at.list == List::Actions && event.at.procedure != kNone && is_unit(event.who);
    case Happening::LookedUp:
      return event.part < std::ssize(rules.tables);
    case Happening::TokenDrawn:
    case Happening::GoesFirst:
      return event.who != kNone;
    case Happening::Gap:
      return event.who == kNone || (event.extra >= 0 && event.extra < std::ssize(rules.tracks));
    case Happening::Factor:
      return has_step && event.part < std::ssize(rules.step(event.at).factors) && event.extra >= 0 &&
             event.extra <= static_cast<int>(Adjustment::AtMost);
    case Happening::Die:
    case Happening::Rolled:
    case Happening::Counted:
    case Happening::Valued:
      return has_step;
    case Happening::Chose:
    case Happening::Said:
      return has_step && (event.who != kNone || !rules.step(event.at).confidential);
    case Happening::Changed:
      return event.who != kNone && event.part < std::ssize(rules.tracks) && std::abs(event.value) <= kMostValue &&
             std::abs(event.extra) <= kMostValue;
    case Happening::Marked:
      return event.who != kNone && event.part < std::ssize(rules.states);
    case Happening::Weakened:
    case Happening::Removed:
      return is_unit(event.who) && (event.other == kNone || is_unit(event.other)) &&
             std::abs(event.value) <= kMostValue;
    case Happening::Held:
      return event.part < std::ssize(setting.places) && is_side(event.value) && is_side(event.extra);
    default:
      return event.kind != Happening::Ended || is_side(event.value);
  }
}

void Rulebook::check(const Setting& setting, const State& state) {
  const Rules& rules = setting.rules;
  require(std::ssize(state.holders) == setting.holders() && state.stage < Stage::Test, "Its turn makes no sense.");
  require(state.stage != Stage::Card || rules.phases[state.phase].deck_index != kNone,
          "It draws a card in a phase that has no deck.");
  require(state.command == kNone || setting.profiles[state.command].sort == Sort::Command,
          "Its go is not a command's.");
  const auto check_facts = [&](const auto& values) {
    for (const auto& [fact, value] : std::views::zip(rules.facts, values))
      require(value >= fact.lowest() && value <= fact.highest(), "The fact `{}` is out of its range.", fact.id);
  };
  check_facts(state.facts);
  for (const auto& [profile, holder] : std::views::zip(setting.profiles, state.holders)) {
    require(profile.sort == Sort::Unit || holder.on_field(), "{} is not a unit, and cannot leave the field.",
            profile.name);
    for (const auto& [track, value, most] : std::views::zip(rules.tracks, holder.tracks, profile.most))
      require(value >= track.from && value <= most, "The track `{}` of {} is out of its range.", track.id,
              profile.name);
    check_facts(holder.remembered);
  }
  check_places(setting, state);
  for (const Frame& frame : state.stack)
    require(is_sound(setting, frame) && (frame.stage > Stage::Form || &frame == state.stack.begin()),
            "The step that is under way cannot go on under these rules.");
  for (const PutOff& run : state.put_off)
    require(run.holder != kNone && run.procedure < std::ssize(rules.procedures),
            "Something has been put off for nobody.");
}

}  // namespace adjutant::rulebook
