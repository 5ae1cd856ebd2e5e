// The events whose usual lines count blocks, flags or dice.

#include "core/games/command_hex/words/phrases.hpp"
#include "core/games/command_hex/words/story.hpp"

namespace adjutant::command_hex {
namespace {

std::string men(int blocks) {
  if (blocks == 1) return "a few men";
  return blocks == 2 ? "many men" : "a great many men";
}

std::string struck(const Setting& setting, const Event& event) {
  const std::string name = piece_name(setting, event.piece);
  const std::string other = piece_name(setting, event.other);
  std::string reply;
  if (event.purpose == Purpose::FirstStrike || event.purpose == Purpose::SquareFirst) {
    reply = fmt::format("{} strike first!", other);
  } else if (event.purpose != Purpose::Attack && event.purpose != Purpose::Caracole) {
    reply = fmt::format("{} fight back!", other);
  }
  const bool shaken = event.total > 0;
  const std::string harm =
      event.amount > 0 ? format_either(shaken, "{} lose {}, and are shaken.", "{} lose {}.", name, men(event.amount))
                       : format_either(shaken, "{} are not hurt, but they are shaken.", "{} are not hurt.", name);
  return joined({reply, harm}, " ");
}

std::string declared(const Setting& setting, const Event& event) {
  const std::string attacker = piece_name(setting, event.piece);
  const std::string target = piece_name(setting, event.other);
  if (event.purpose == Purpose::Caracole) return fmt::format("{} fire their pistols at {}!", attacker, target);
  return format_either(event.amount == 1, "{} charge at {}!", "{} fire at {}!", attacker, target);
}

}  // namespace

std::string story_sentence(const Setting& setting, const Event& event) {
  static const Wording<Happening> kLines{
      {Happening::Rallied, "{name} get a few men back."},
      {Happening::Reformed, "{name} get {men} back."},
      {Happening::SquareFormed, "{name} {form_square}.{card}"},
      {Happening::NoDice, "{name} cannot hurt {other}."},
      {Happening::Blasted, "{name} lose {men} in the blast."},
      {Happening::Destroyed, "{name} are beaten, and out of the battle. {side} win a banner!"},
      {Happening::FlagsIgnored, "{name} take heart."},
      {Happening::Bounced, "{name} cannot break in, and turn away."},
      {Happening::Blocked, "{name} have nowhere to run, and lose {men}."},
      {Happening::SquareHeld, "{name} hold their ground, but lose {men}."},
      {Happening::Clashed, ""},
  };
  const Happening kind = event.kind;
  const std::string name = piece_name(setting, event.piece);
  if (kind == Happening::Declared) return declared(setting, event);
  if (kind == Happening::Struck) return struck(setting, event);
  if (kind == Happening::Blasted && event.amount == 0) return fmt::format("{} are not hurt by the blast.", name);
  if (kind == Happening::RallyRolled)
    return event.tally == Tally{} ? "Nobody comes back." : "The call goes out for lost men.";
  if (kind == Happening::OrdersRolled) return replaced(sentence(setting, event), "The dice order", "The card orders");
  if (!kLines.contains(kind))
    return replaced(sentence(setting, event), "so no dice are rolled", "who slip away unhurt");
  return fill(kLines, kind, "name"_a = name, "other"_a = piece_name(setting, event.other),
              "men"_a = event.amount == 0 ? "nobody" : men(event.amount),
              "side"_a = side_name_of_seat(setting, event.seat), "form_square"_a = setting.word("form_square"),
              "card"_a = event.card == kNone ? "" : " One card is put aside.");
}

}  // namespace adjutant::command_hex
