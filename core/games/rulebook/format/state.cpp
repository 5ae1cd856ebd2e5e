#include "core/games/rulebook/format/fields.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {
namespace {

constexpr auto kStageNames = std::to_array<std::string_view>(
    {"",        "turn-start", "put-off",      "phase-start", "go-start", "offer",      "token",  "card",
     "act",     "go-end",     "next-command", "phase-end",   "turn-end", "objectives", "pause",  "close",
     "weather", "test",       "approach",     "form",        "begin",    "pick",       "check",  "roll",
     "count",   "draw",       "choose",       "move",        "wait",     "call",       "return", "next"});
static_assert(kStageNames.size() == static_cast<std::size_t>(Stage::Next) + 1);

/// By their ids, and only those that are not as usual.
template <class Value, std::size_t Count>
void values_by_id(Archive& archive, std::string_view name, const auto& items, std::array<Value, Count>& values,
                  auto usual, std::int64_t low, std::int64_t high) {
  const auto differs = [&](int place) { return values[place] != usual(place); };
  if (!archive.reading() && std::ranges::none_of(ids<int>(items.size()), differs)) return;
  archive.record(name, [&] {
    for (int place = 0; const auto& item : items) {
      archive.number(item.id, values[place], low, high, usual(place));
      ++place;
    }
  });
}

void bits_by_id(Archive& archive, std::string_view name, const auto& items, std::uint32_t& bits) {
  std::vector<std::string> named;
  for (int place = 0; !archive.reading() && place < std::ssize(items); ++place) {
    if (has_bit(bits, place)) named.push_back(items[place].id);
  }
  archive.words(name, named, items.size());
  for (const std::string& id : named) {
    if (index_of(items, id) == kNone) archive.fail(name, fmt::format(R"(names "{}", which does not exist)", id));
    bits |= bit(index_of(items, id));
  }
}

void fact_values(const Fields& field, std::string_view name, std::array<std::int16_t, kMaxFacts>& values) {
  const auto& facts = field.setting.rules.facts;
  values_by_id(
      field.archive, name, facts, values, [&](int fact) { return facts[fact].unless_told(); }, -kMostValue, kMostValue);
}

void holder_fields(const Fields& field, const Profile& profile, Holder& holder) {
  static constexpr auto kStatuses = std::to_array<std::string_view>({"", "awaited", "gone", "removed", "captured"});
  const Rules& rules = field.setting.rules;
  field.archive.one_of("status", holder.status, kStatuses);
  values_by_id(
      field.archive, "tracks", rules.tracks, holder.tracks, [&](int track) { return profile.start[track]; },
      -kMostValue, kMostValue);
  bits_by_id(field.archive, "states", rules.states, holder.states);
  bits_by_id(field.archive, "holding", rules.triggers, holder.holding);
  bits_by_id(field.archive, "fired", rules.triggers, holder.fired);
  field.count("picked", holder.picked, UINT16_MAX);
  field.archive.flag("changed", holder.changed);
  field.count("acted", holder.acted, kMostValue);
  field.count("rolls", holder.rolls, kMostValue);
  fact_values(field, "remembered", holder.remembered);
  if (field.archive.reading() || holder.lately.action != kNone) {
    field.archive.record("lately", [&] {
      field.archive.reference("action", holder.lately.action, rules.actions);
      field.unit("target", holder.lately.target);
      field.count("turn", holder.lately.turn, kMostNumber);
    });
  }
  field.setting.cell_field(field.archive, "at", holder.cell);
  field.setting.cell_field(field.archive, "origin", holder.origin);
  field.count("facing", holder.facing, field.setting.board.edges() - 1);
  field.count("moved", holder.moved, kMostValue);
}

void frame_fields(const Fields& field, Frame& frame) {
  field.place(frame.at);
  field.archive.one_of("stage", frame.stage, kStageNames);
  field.unit("unit", frame.roles.unit);
  field.unit("target", frame.roles.target);
  field.holder("each", frame.roles.each);
  field.holder("command", frame.roles.command);
  field.holder("army", frame.roles.army);
  field.value("given", frame.given);
  field.count("dice", frame.dice, kMostValue);
  field.value("need", frame.need);
  if (frame.at.procedure == kNone) return;
  for (const auto& [name, values] : {std::pair("values", &frame.values), {"details", &frame.details}})
    values_by_id(
        field.archive, name, field.setting.rules.procedure(frame.at).steps, *values, [](int /*step*/) { return 0; },
        -kMostNumber, 2LL * kMostNumber);
}

void put_off_fields(const Fields& field, PutOff& run) {
  field.count("turn", run.turn, kMostNumber);
  field.archive.reference("procedure", run.procedure, field.setting.rules.procedures);
  field.holder("holder", run.holder);
  field.unit("target", run.target);
  field.value("given", run.given);
}

}  // namespace

constexpr Names Rulebook::kTopics = kStageNames;

void Rulebook::fields(Archive& archive, const Setting& setting, State& state) {
  static constexpr auto kEndings = std::to_array<std::string_view>({"", "steps", "action", "go", "phase", "turn"});
  static constexpr auto kMoments = std::to_array<std::string_view>({"", "loss", "turn-start", "turn-end"});
  const Fields field{archive, setting};
  const Rules& rules = setting.rules;
  const auto& sides = setting.scenario.sides;
  if (archive.reading() && state.holders.empty()) {
    // What is not written is as it is here.
    state = blank_state(setting);
    state.stage = Stage::None;
    state.on_map = true;
  }
  archive.one_of("stage", state.stage, kTopics);
  archive.reference("phase", state.phase, rules.phases);
  archive.flag("second", state.second);
  archive.reference("first", state.first, sides);
  archive.reference("active", state.active, sides);
  field.holder("command", state.command);
  archive.number("allowance", state.allowance, kNone, kMostValue, kNone);
  field.unit("last_mover", state.last_mover);
  archive.number("passes", state.passes, kNone, kSides, 0);
  values_by_id(archive, "tokens", sides, state.tokens, [](int /*side*/) { return 0; }, 0, kMaxArmy);
  archive.one_of("ending", state.ending, kEndings);
  archive.one_of("moment", state.moment, kMoments);
  archive.reference("declared", state.declared, sides);
  for (const auto& [name, flag] : {std::pair("changed", &state.changed),
                                   {"unjudged", &state.unjudged},
                                   {"asked", &state.asked},
                                   {"rolled", &state.rolled},
                                   {"repeating", &state.repeating}})
    archive.flag(name, *flag);
  field.count("effort", state.effort, kMostEffort);
  archive.number("extra_dice", state.extra_dice, -kMostValue, kMostValue, 0);
  bits_by_id(archive, "told", rules.facts, state.told);
  fact_values(field, "facts", state.facts);
  for (std::size_t place = 0; place < setting.places.size(); ++place)
    archive.reference(fmt::format("objective_{}", place + 1), state.objectives[place], sides);
  archive.record("cards_drawn", [&] {
    for (const auto& [deck, drawn] : std::views::zip(rules.decks, state.cards_drawn))
      values_by_id(archive, deck.id, deck.cards, drawn, [](int /*card*/) { return 0; }, 0, INT8_MAX - 1);
  });
  if (auto count = state.holders.size(); archive.open_list("holders", count, state.holders.size())) {
    if (count != state.holders.size()) archive.fail("", "is not as long as the armies");
    for (const auto& [profile, holder] : std::views::zip(setting.profiles, state.holders))
      archive.record("", [&] { holder_fields(field, profile, holder); });
    archive.leave();
  }
  archive.records("stack", state.stack, decltype(state.stack)::kCapacity,
                  [&](Frame& frame) { frame_fields(field, frame); });
  archive.records("put_off", state.put_off, kMaxPutOff, [&](PutOff& run) { put_off_fields(field, run); });
  state.common_fields(archive, setting, 1);
  if (archive.reading()) find_occupants(setting, state);
}

}  // namespace adjutant::rulebook
