// Answers and events in a save.

#include "core/games/ancients/format/fields.hpp"

namespace adjutant::ancients {
namespace {

constexpr auto kHappenings = std::to_array<std::string_view>({"target-set",
                                                              "bound-began",
                                                              "step-ended",
                                                              "returned",
                                                              "pips-rolled",
                                                              "line-advanced",
                                                              "moved-in-line",
                                                              "moved",
                                                              "reacted",
                                                              "turned",
                                                              "camp-entered",
                                                              "camp-left",
                                                              "attacked",
                                                              "tied",
                                                              "fought",
                                                              "combat-abandoned",
                                                              "no-rally-for-camp",
                                                              "no-rally-for-general",
                                                              "rallied",
                                                              "failed-to-rally",
                                                              "challenged",
                                                              "try-succeeded",
                                                              "try-failed",
                                                              "destroyed",

                                                              "two-dice-thrown",

                                                              "won",
                                                              "drawn",
                                                              "common"});
static_assert(kHappenings.size() == static_cast<std::size_t>(Happening::Common) + 1);

}  // namespace

std::string_view happening_id(Happening kind) { return kHappenings[static_cast<std::size_t>(kind)]; }

void Ancients::fields(Archive& archive, const Setting& setting, Answer& answer) {
  static constexpr auto kVerbs = std::to_array<std::string_view>(
      {"done", "roll", "place", "place-all", "move", "turn", "advance", "attack", "enter-camp", "leave-camp",
       "flankers", "faces-away", "fight", "add-try", "share", "suggest", "challenge", "lose", "drift"});
  static_assert(kVerbs.size() == static_cast<std::size_t>(Verb::Weather) + 1);
  const Fields field{archive, setting};
  archive.one_of("verb", answer.verb, kVerbs);
  field.stand("stand", answer.piece);
  field.stand("other", answer.target);
  field.square("square", answer.square);
  field.facing(answer.facing);
  archive.reference("type", answer.type, setting.rules.units);
  field.advice("advice", answer.advice);
  field.count("row", answer.row, kMaxArmy);
  field.count("value", answer.value, kD100);
  archive.reference("weather", answer.weather, setting.background().weathers);
  field.count("face", answer.face, kD100);
  field.count("spare", answer.spare, kD100);
}

void Ancients::fields(Archive& archive, const Setting& setting, Event& event) {
  const Fields field{archive, setting};
  archive.one_of("kind", event.kind, kHappenings);
  field.count("bound", event.turn, kMaxTurn);
  archive.reference("side", event.side, setting.scenario.sides);
  field.stand("stand", event.stand);
  field.square("from", event.from);
  field.square("to", event.to);
  field.facing(event.facing);
  archive.reference("type", event.type, setting.rules.units);
  archive.reference("target", event.target, setting.rules.targets);
  field.count("count", event.count, kMaxMarkers);
  field.count("face", event.face, kD100);

  field.thrown(event.thrown);
  event.common.record(archive, setting);
  field.combat(event.combat);
}

}  // namespace adjutant::ancients
