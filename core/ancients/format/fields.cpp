// The fields of a save. Any value that passes here can be put into words; invariants.cpp sees that it can be played on.

#include "core/ancients/field/combat.hpp"
#include "core/ancients/game.hpp"

namespace adjutant::ancients {
namespace {

constexpr int kMaxTurn = 10'000'000;

/// Values that are not written when they are the usual ones.
struct Fields {
  Archive& archive;
  const Setting& setting;

  template <class Number>
  void count(std::string_view name, Number& value, int most) const {
    archive.number(name, value, 0, most, 0);
  }

  void stand(std::string_view name, StandId& id, int usual = 0) const {
    archive.number(name, id, 0, std::ssize(setting.members) - 1, usual);
  }

  void square(std::string_view name, Square& place) const {
    std::string text = place == kNone ? "" : setting.board.name(place);
    if (!archive.text(name, text) || !archive.reading()) return;
    place = setting.board.find(text).value_or(kNone);
    if (place == kNone) archive.fail(name, "is not a square of the field");
  }

  void facing(std::int8_t& edge) const {
    if (!archive.reading() && edge == kNone) return;
    auto index = static_cast<std::uint8_t>(edge);
    if (archive.one_of("facing", index, SquareBoard::kSideNames)) edge = static_cast<std::int8_t>(index);
  }

  void advice(std::string_view name, Advice& value) const {
    static constexpr auto kNames = std::to_array<std::string_view>({"", "best", "sure-kills"});
    archive.one_of(name, value, kNames);
  }

  void party(std::string_view name, Combat::Party& own) const {
    archive.record(name, [&] {
      stand("stand", own.stand);
      count("flankers", own.flankers, kMaxFlankers);
      archive.flag("faces_away", own.faces_away);
      count("inflicted", own.inflicted, kMostCasualties);
      count("d100", own.d100, kD100);
      count("d10", own.d10, kD10);
    });
  }

  void combat(Combat& fight) const {
    static constexpr auto kParties = std::to_array<std::string_view>({"attacker", "defender"});
    if (!archive.reading() && fight == Combat{}) return;
    archive.record("combat", [&] {
      for (const int index : {Combat::kAttacker, Combat::kDefender}) party(kParties[index], fight.parties[index]);
      archive.one_of("roller", fight.roller, kParties);
      count("ties", fight.ties, kMaxTurn);
    });
  }

  void stand_state(Stand& own) const {
    static constexpr auto kStatuses = std::to_array<std::string_view>({"", "disordered", "ready", "destroyed"});
    archive.one_of("status", own.status, kStatuses);
    square("square", own.square);
    facing(own.facing);
    count("points", own.points, kMaxMove + kMaxReaction);
    stand("group", own.group, kNone);
    archive.flag("attacked", own.attacked);
  }

  void side_state(std::string_view name, SideState& side) const {
    archive.record(name, [&] {
      archive.reference("target", side.target, setting.rules.targets);
      count("markers", side.markers, kMaxMarkers);
      stand("camp_holder", side.camp_holder, kNone);
    });
  }

  void challenge(Challenge& made) const {
    static constexpr auto kResults = std::to_array<std::string_view>({"", "failed", "succeeded"});
    archive.records("tries", made.tries, kMaxArmy, [&](Try& each) {
      archive.reference("type", each.type, setting.rules.units);
      archive.number("markers", each.markers, 1, kMaxValue);
      archive.one_of("result", each.result, kResults);
    });
    advice("follows", made.follows);
    archive.flag("gamble", made.gamble);
  }
};

}  // namespace

Names Ancients::topic_names() {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"", "targets", "return", "pips", "move", "react", "fight", "circumstances",
                                       "casualties", "clash", "rally", "challenge", "tries", "losses"});
  static_assert(kNames.size() == static_cast<std::size_t>(Stage::Losses) + 1);
  return kNames;
}

void Ancients::setting_record(Archive& archive, std::string_view name, Setting& setting) {
  const bool present = archive.record(name, [&] {
    archive.text("preset_name", setting.preset_name);
    archive.record("options", [&] { setting.options.fields(archive); });
    archive.record("rules", [&] { setting.rules.fields(archive); });
    archive.record("scenario", [&] { setting.scenario.fields(archive); });
  });
  if (!present) archive.fail(name, "is missing");
  if (archive.reading()) setting.resolve();
}

void Ancients::state_record(Archive& archive, std::string_view name, const Setting& setting, State& state) {
  const Fields field{archive, setting};
  const bool present = archive.record(name, [&] {
    archive.number("bound", state.turn, 1, kMaxTurn);
    archive.one_of("stage", state.stage, topic_names());
    archive.reference("active", state.active, setting.scenario.sides);
    archive.reference("winner", state.winner, setting.scenario.sides);
    field.count("pips", state.pips, kD6);
    field.count("next_to_rally", state.next_to_rally, kMaxStands);
    field.side_state("first_side", state.sides[0]);
    field.side_state("second_side", state.sides[1]);
    archive.records("stands", state.stands, kMaxStands, [&](Stand& stand) { field.stand_state(stand); });
    field.combat(state.combat);
    field.challenge(state.challenge);
  });
  if (!present) archive.fail(name, "is missing");
}

void Ancients::fields(Archive& archive, const Setting& setting, Answer& answer) {
  static constexpr auto kVerbs = std::to_array<std::string_view>(
      {"done", "roll", "place", "place-all", "move", "turn", "advance", "attack", "enter-camp", "leave-camp",
       "flankers", "faces-away", "fight", "add-try", "share", "suggest", "challenge", "lose"});
  static_assert(kVerbs.size() == static_cast<std::size_t>(Verb::Lose) + 1);
  const Fields field{archive, setting};
  archive.one_of("verb", answer.verb, kVerbs);
  field.stand("stand", answer.stand);
  field.stand("other", answer.other);
  field.square("square", answer.square);
  field.facing(answer.facing);
  archive.reference("type", answer.type, setting.rules.units);
  field.advice("advice", answer.advice);
  field.count("row", answer.row, kMaxArmy);
  field.count("value", answer.value, kD100);
  field.count("face", answer.face, kD100);
}

void Ancients::fields(Archive& archive, const Setting& setting, Event& event) {
  static constexpr auto kKinds = std::to_array<std::string_view>({"target-set",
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
                                                                  "struck-out",
                                                                  "restored",
                                                                  "won"});
  static_assert(kKinds.size() == static_cast<std::size_t>(Happening::Won) + 1);
  const Fields field{archive, setting};
  archive.one_of("kind", event.kind, kKinds);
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
  field.combat(event.combat);
}

}  // namespace adjutant::ancients
