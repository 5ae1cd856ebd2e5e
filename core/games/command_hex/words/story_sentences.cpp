// The events whose usual lines count blocks, flags or dice.

#include "core/games/command_hex/words/sentences.hpp"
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
  const std::string name = piece_name(setting, event.piece);
  switch (event.kind) {
    case Happening::OrdersRolled:
      return replaced(sentence(setting, event), "The dice order", "The card orders");
    case Happening::RallyRolled:
      return event.tally == Tally{} ? "Nobody comes back." : "The call goes out for lost men.";
    case Happening::TacticPlayed:
      return replaced(sentence(setting, event), "so no dice are rolled", "who slip away unhurt");
    case Happening::Rallied:
      return fmt::format("{} get a few men back.", name);
    case Happening::Reformed:
      return fmt::format("{} get {} back.", name, event.amount == 0 ? "nobody" : men(event.amount));
    case Happening::Declared:
      return declared(setting, event);
    case Happening::SquareFormed:
      return fmt::format("{} {}.{}", name, setting.word("form_square"),
                         event.card == kNone ? "" : " One card is put aside.");
    case Happening::NoDice:
      return fmt::format("{} cannot hurt {}.", name, piece_name(setting, event.other));
    case Happening::Clashed:
      return {};
    case Happening::Struck:
      return struck(setting, event);
    case Happening::Blasted:
      return format_either(event.amount == 0, "{} are not hurt by the blast.", "{} lose {} in the blast.", name,
                           men(event.amount));
    case Happening::Destroyed:
      return fmt::format("{} are beaten, and out of the battle. {} win a banner!", name,
                         side_name_of_seat(setting, event.seat));
    case Happening::FlagsIgnored:
      return fmt::format("{} take heart.", name);
    case Happening::Bounced:
      return fmt::format("{} cannot break in, and turn away.", name);
    case Happening::Blocked:
      return fmt::format("{} have nowhere to run, and lose {}.", name, men(event.amount));
    case Happening::SquareHeld:
      return fmt::format("{} hold their ground, but lose {}.", name, men(event.amount));
    default:
      return sentence(setting, event);
  }
}

}  // namespace adjutant::command_hex
