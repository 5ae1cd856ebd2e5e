// Answers and events in a save.

#include "core/games/rulebook/format/fields.hpp"
#include "core/games/rulebook/game.hpp"

namespace adjutant::rulebook {

void Rulebook::fields(Archive& archive, const Setting& setting, Answer& answer) {
  static constexpr auto kVerbs =
      std::to_array<std::string_view>({"done", "act", "attack", "tell", "go", "roll", "draw", "choose", "pick", "hold",
                                       "drift", "move", "face", "again"});
  static_assert(kVerbs.size() == static_cast<std::size_t>(Verb::Again) + 1);
  const Fields field{archive, setting};
  archive.one_of("verb", answer.verb, kVerbs);
  field.unit("unit", answer.piece);
  field.unit("target", answer.target);
  if (answer.verb == Verb::Act || answer.verb == Verb::Attack)
    archive.reference("action", answer.item, setting.rules.actions);
  if (answer.verb == Verb::Tell) archive.reference("fact", answer.item, setting.rules.facts);
  if (answer.verb == Verb::Hold) archive.number("objective", answer.item, 0, kMaxObjectives - 1);
  archive.reference("weather", answer.weather, setting.background().weathers);
  setting.cell_field(archive, "cell", answer.cell);
  field.value("value", answer.value);
  field.count("seed", answer.seed, UINT32_MAX);
}

void Rulebook::fields(Archive& archive, const Setting& setting, Event& event) {
  static constexpr auto kKinds = std::to_array<std::string_view>(
      {"turn-began", "go-ended", "began",  "finished", "token-drawn", "card-drawn", "gap",       "factor",  "die",
       "rolled",     "counted",  "valued", "chose",    "changed",     "marked",     "weakened",  "removed", "said",
       "goes-first", "held",     "moved",  "aimed",    "looked-up",   "again",      "cut-short", "ended",   "common"});
  static_assert(kKinds.size() == static_cast<std::size_t>(Happening::Common) + 1);
  const Fields field{archive, setting};
  archive.one_of("kind", event.kind, kKinds);
  field.count("turn", event.turn, Setting::kNoDusk);
  field.place(event.at);
  field.holder("who", event.who);
  field.holder("other", event.other);
  field.count("part", event.part, kMostValue);
  field.value("value", event.value);
  field.value("extra", event.extra);
  field.value("need", event.need);
  setting.cell_field(archive, "from", event.from);
  setting.cell_field(archive, "cell", event.cell);
  event.common.record(archive, setting);
  if (archive.reading() && !archive.next_key() && !is_sound(setting, event))
    archive.fail("", "tells of something that these rules do not have");
}

}  // namespace adjutant::rulebook
