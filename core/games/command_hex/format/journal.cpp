

#include "core/games/command_hex/format/fields.hpp"
#include "core/games/command_hex/game.hpp"

namespace adjutant::command_hex {
namespace {

// clang-format off
constexpr auto kTopicNames = std::to_array<std::string_view>({
    "", "weather", "draw", "keep-card", "scout", "random-card", "raising-dice", "raising", "pledge", "first-move-dice",
    "guerrillas", "guerrilla-dice", "objectives", "setup", "play-card", "second-card", "copy", "take-command",
    "tactic-dice", "tactic-move", "swap", "conference", "card-dice", "section", "card-use", "rally", "relocate",
    "relocate-to", "orders", "moves", "attacks", "reload", "spark-dice", "blast-dice", "caught", "splinter-dice",
    "declare", "react", "park-card", "break-square", "battle-back", "combat-dice", "lances-dice", "ignore-flags",
    "retreat", "leader-dice", "flight", "escape-dice", "withdraw", "advance", "rein-dice", "bonus-attack", "fact"});
// clang-format on
static_assert(kTopicNames.size() == static_cast<std::size_t>(Topic::Fact) + 1);

constexpr auto kVerbs =
    std::to_array<std::string_view>({"done",         "card",         "roll",         "tell",
                                     "hold",         "vacate",       "section",      "one-unit",
                                     "rally",        "relocate",     "order",        "move",
                                     "leave-square", "attack",       "join-guns",    "fight",
                                     "call-off",     "stand",        "retire",       "form-square",
                                     "ignore-flags", "leave-field",  "pass-through", "trapped",
                                     "exchange",     "reshuffle",    "adjust",       "order-all",
                                     "tactic",       "shift-leader", "announce",     "give",
                                     "change",       "caracole",     "rein",         "reload",
                                     "caught",       "weather",      "strengthen",   "raise",
                                     "dig",          "take-counter", "take-banner",  "send-guerrillas",
                                     "iron-will",    "garrison",     "relieve",      "exit",
                                     "station"});
static_assert(kVerbs.size() == static_cast<std::size_t>(Verb::Station) + 1);

// clang-format off
constexpr auto kHappenings = std::to_array<std::string_view>({
    "turn-began", "card-drawn", "card-exchanged", "card-given", "card-recovered", "draw-and-keep-one", "card-discarded",
    "reshuffled", "card-played", "card-copied", "nothing-to-order", "orders-rolled", "rally-rolled", "tactic-played",
    "leader-shifted", "reformed", "placed", "rallied", "relocated", "ordered", "moved", "square-left", "changed",
    "second-move", "reloaded", "declared", "guns-joined", "retiring", "square-formed", "dice-for-blocks",
    "dice-for-half", "dice-for-half-moved", "dice-for-pikes", "dice-for-muskets", "dice-for-markers", "dice-for-ratio",
    "dice-halved", "dice-raised-to-none", "dice-for-pistols", "dice-for-type", "dice-for-guns", "dice-for-rule", "dice-for-smoke",
    "dice-for-correction", "dice-for-square", "rolled", "no-dice", "clashed", "hit-turned", "struck", "destroyed",
    "flags-ignored", "bounced", "fell-back", "blocked", "square-held", "leader-survived", "leader-killed",
    "leader-fled", "leader-left-field", "may-advance", "advanced", "may-withdraw", "reined", "unloaded", "spark-passed",
    "exploded", "blasted", "objective-held", "objective-lost", "raising-rolled", "strengthened", "raised", "dug",
    "card-pledged", "first-move-rolled", "moves-first", "counter-taken", "banner-taken", "guerrillas-sent", "card-saved",
    "card-cancelled", "card-forfeited", "iron-will-spent", "backfired", "garrison-left", "garrison-relieved", "deserted",
    "stationed", "combat-abandoned", "won", "drawn", "common", "card-corrected", "card-taken", "private-drawn",
    "private-kept", "private-freed"});
// clang-format on
static_assert(kHappenings.size() == static_cast<std::size_t>(Happening::PrivateFreed) + 1);

void faces_record(Archive& archive, const Rules& rules, Faces& faces) {
  if (!archive.reading() && faces == Faces{}) return;
  archive.record("faces", [&] {
    for (int index = 0; const Face& face : rules.faces) archive.number(face.id, faces[index++], 0, kMaxThrow, 0);
  });
}

void symbol_list(Archive& archive, Names symbol_ids, std::string_view name, SymbolSet& set) {
  const auto is_in = [&](Symbol symbol) { return shows(set, symbol); };
  auto symbols = ids<Symbol>(kSymbols) | std::views::filter(is_in) | std::ranges::to<std::vector>();
  archive.list(name, symbols, kSymbols, [&](Symbol& symbol) { archive.one_of("", symbol, symbol_ids); });
  for (const Symbol symbol : symbols) set |= only(symbol);
}

}  // namespace

constexpr Names CommandHex::kTopics = kTopicNames;

std::string_view happening_id(Happening kind) { return kHappenings[static_cast<std::size_t>(kind)]; }

void CommandHex::fields(Archive& archive, const Setting& setting, Answer& answer) {
  const Fields fields{archive, setting};
  archive.one_of("verb", answer.verb, kVerbs);
  fields.piece("piece", answer.piece);
  fields.piece("target", answer.target);
  fields.hex("hex", answer.hex);
  fields.face_down_card("card", answer.card);
  fields.seat("giver", answer.giver);
  fields.seat("taker", answer.taker);
  fields.fact(answer.fact);
  archive.reference("weather", answer.weather, setting.background().weathers);
  fields.fact_value(answer.fact, answer.value);
  fields.counts("tally", answer.tally, kMaxThrow);
  faces_record(archive, setting.rules, answer.faces);
}

void CommandHex::fields(Archive& archive, const Setting& setting, Event& event) {
  constexpr int kMaxAmount = 100'000'000;
  const Fields fields{archive, setting};
  archive.one_of("event", event.kind, kHappenings);
  fields.seat("seat", event.seat);
  fields.seat("taker", event.taker);
  fields.piece("piece", event.piece);
  fields.piece("other", event.other);
  fields.hex("from", event.from);
  fields.hex("to", event.to);
  fields.face_down_card("card", event.card);
  fields.deck(event.deck);
  archive.flag("secret", event.secret);
  fields.purpose(event.purpose);
  archive.reference("modifier", event.modifier, setting.rules.modifiers);
  fields.ground("ground", event.ground);
  archive.number("amount", event.amount, -kMaxAmount, kMaxAmount, 0);
  archive.number("total", event.total, 0, std::numeric_limits<std::int16_t>::max(), 0);
  fields.counts("tally", event.tally, kMaxThrow);
  faces_record(archive, setting.rules, event.faces);
  symbol_list(archive, setting.rules.symbol_ids(), "counting", event.counting);
  fields.face_down_card("former", event.former);
  event.common.record(archive, setting);
}

}  // namespace adjutant::command_hex
