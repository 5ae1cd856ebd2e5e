#include <limits>

#include "core/games/skirmish/format/fields.hpp"
#include "core/games/skirmish/game.hpp"

namespace adjutant::skirmish {
namespace {

constexpr auto kTopicNames = std::to_array<std::string_view>(
    {"",         "initiative",     "moves",   "fire",       "detach",     "attackers", "targets", "circumstances",
     "crossing", "crossing-saves", "arrival", "hits",       "saves",      "melee",     "officer", "morale",
     "order",    "rally",          "running", "which-roll", "aside-dice", "report",    "scale",   "weather"});
static_assert(kTopicNames.size() == static_cast<std::size_t>(Topic::Weather) + 1);

constexpr auto kVerbs = std::to_array<std::string_view>(
    {"done",       "roll",  "move",    "attack", "split",      "fire",       "again",       "set-ours",
     "set-theirs", "fight", "no-room", "stay",   "leave",      "open-rolls", "ask",         "open-report",
     "home",       "cross", "regroup", "claim",  "open-scale", "inches",     "centimetres", "weather"});
static_assert(kVerbs.size() == static_cast<std::size_t>(Verb::Weather) + 1);

constexpr auto kHappenings = std::to_array<std::string_view>(
    {"turn-began", "initiative", "began",    "moved",    "joined",    "carried", "reached",
     "crossed",    "fired",      "saved",    "fought",   "lost",      "officer", "morale",
     "fell-back",  "cornered",   "steadied", "routed",   "rallied",   "ran",     "fled",
     "came-home",  "regrouped",  "aside",    "rescaled", "corrected", "ended",   "common"});
static_assert(kHappenings.size() == static_cast<std::size_t>(Happening::Common) + 1);

constexpr auto kFacts = std::to_array<std::string_view>({"", "loss", "position", "officer", "score", "ending"});
static_assert(kFacts.size() == static_cast<std::size_t>(Fact::Ending) + 1);

void tally_record(const Fields& fields, Tally& tally) {
  static constexpr std::array<std::string_view, 4> kPlaces{"first", "second", "third", "fourth"};
  if (!fields.archive.reading() && tally == Tally{}) return;
  fields.archive.record("tally", [&] {
    for (std::size_t place = 0; place < tally.size(); ++place) fields.count(kPlaces[place], tally[place]);
  });
}

void who_record(const Fields& fields, std::string_view name, Who& who) {
  if (!fields.archive.reading() && who == Who{}) return;
  fields.archive.record(name, [&] {
    fields.group("group", who.group);
    fields.band(who.band);
    fields.count("part", who.part, kMaxGroups);
  });
}

/// A sign for each face from 1 to 6: "xxxo--".
void marks_field(Archive& archive, std::string_view name, Marks& marks) {
  constexpr std::string_view kSigns = "-xo";
  std::string signs;
  if (!archive.reading() && marks != Marks{}) {
    for (const Mark mark : marks) signs += kSigns[static_cast<std::size_t>(mark)];
  }
  if (!archive.text(name, signs) || !archive.reading()) return;
  if (signs.size() != marks.size() || signs.find_first_not_of(kSigns) != std::string::npos)
    archive.fail(name, "must be six signs");
  for (std::size_t face = 0; face < marks.size(); ++face) marks[face] = static_cast<Mark>(kSigns.find(signs[face]));
}

void throw_record(const Fields& fields, Throw& dice) {
  static constexpr std::array<std::string_view, 6> kKinds{"", "count", "single", "contest", "lowest", "melee"};
  if (!fields.archive.reading() && dice == Throw{}) return;
  fields.archive.record("dice", [&] {
    fields.archive.one_of("kind", dice.kind, kKinds);
    fields.count("men", dice.men[0], kMaxMen);
    fields.count("against", dice.men[1]);
    marks_field(fields.archive, "marks", dice.marks[0]);
    marks_field(fields.archive, "their_marks", dice.marks[1]);
    fields.count("bonus", dice.bonus);
  });
}

void modifiers_record(const Fields& fields, Modifiers& modifiers) {
  if (!fields.archive.reading() && modifiers == Modifiers{}) return;
  fields.archive.record("modifiers", [&] {
    fields.weather(modifiers.weather);
    fields.change("weather_dice", modifiers.weather_dice);
    fields.count("handicap", modifiers.handicap, kFaces);
    fields.change("extra_dice", modifiers.extra_dice);
  });
}

/// Digits, with a star after each that counts: "36*1".
void faces_field(Archive& archive, Faces& faces) {
  std::string text;
  for (const Die& die : faces) text += fmt::format("{}{}", die.face, die.counts ? "*" : "");
  if (!archive.text("faces", text, std::size_t{2} * Faces::kCapacity) || !archive.reading()) return;
  faces.clear();
  for (const char letter : text) {
    if (letter == '*' && !faces.empty()) {
      faces.back().counts = true;
    } else if (letter >= '1' && letter <= '6' && !faces.full()) {
      faces.push_back({small(letter - '0')});
    } else {
      archive.fail("faces", "is not a throw of dice");
    }
  }
}

}  // namespace

constexpr Names Skirmish::kTopics = kTopicNames;

void Skirmish::fields(Archive& archive, const Setting& setting, Answer& answer) {
  const Fields fields{archive, setting};
  archive.one_of("verb", answer.verb, kVerbs);
  fields.group("group", answer.piece);
  fields.group("target", answer.target);
  fields.count("men", answer.men);
  fields.roll(answer.roll);
  fields.side("side", answer.side);
  archive.flag("crosses", answer.crosses);
  archive.flag("flank", answer.flank);
  fields.cover(answer.cover);
  fields.weather(answer.weather);
  fields.cell("at", answer.cell);
  archive.number("tenths", answer.tenths, 0, Scale::kMax / 10, 0);
  tally_record(fields, answer.tally);
  archive.number("cast", answer.cast, 0, std::numeric_limits<std::uint32_t>::max(), 0);
}

void Skirmish::fields(Archive& archive, const Setting& setting, Event& event) {
  const Fields fields{archive, setting};
  archive.one_of("event", event.kind, kHappenings);
  archive.one_of("fact", event.fact, kFacts);
  archive.number("turn", event.turn, 0, kMaxTurn);
  fields.side("side", event.side);
  who_record(fields, "who", event.who);
  who_record(fields, "other", event.other);
  fields.cell("from", event.from);
  fields.cell("to", event.to);
  fields.count("men", event.men, kMaxMen);
  fields.count("horses", event.horses);
  const int last_piece = setting.slots + static_cast<int>(setting.charges.size()) - 1;
  archive.number("total", event.total, 0, kMaxHome, 0);
  if (event.kind == Happening::Carried && event.total > last_piece) archive.fail("total", "is not a piece");
  archive.reference("charge", event.charge, setting.scenario.charges);
  event.common.record(archive, setting);
  fields.roll(event.roll);
  archive.flag("cover", event.cover);
  archive.flag("flank", event.flank);
  archive.flag("officer", event.officer);
  fields.ending(event.ending);
  if (archive.reading() || event.scale)
    archive.record("scale", [&] { fields.scale(event.scale ? *event.scale : event.scale.emplace()); });
  throw_record(fields, event.dice);
  modifiers_record(fields, event.modifiers);
  tally_record(fields, event.tally);
  faces_field(archive, event.faces);
}

}  // namespace adjutant::skirmish
