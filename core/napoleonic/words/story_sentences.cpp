// The events whose usual lines count blocks, flags or dice.

#include "core/napoleonic/words/sentences.hpp"
#include "core/napoleonic/words/story.hpp"

namespace adjutant::napoleonic {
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
    reply = other + " strike first!";
  } else if (event.purpose != Purpose::Attack && event.purpose != Purpose::Caracole) {
    reply = other + " fight back!";
  }
  std::string harm = event.total > 0 ? " are not hurt, but they are shaken." : " are not hurt.";
  if (event.amount > 0) harm = cat(" lose ", men(event.amount), event.total > 0 ? ", and are shaken." : ".");
  return joined({reply, name + harm}, " ");
}

std::string declared(const Setting& setting, const Event& event) {
  std::string_view verb = event.amount == 1 ? " charge at " : " fire at ";
  if (event.purpose == Purpose::Caracole) verb = " fire their pistols at ";
  return cat(piece_name(setting, event.piece), verb, piece_name(setting, event.other), "!");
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
      return cat(name, " get a few men back.");
    case Happening::Reformed:
      return cat(name, " get ", event.amount == 0 ? "nobody" : men(event.amount), " back.");
    case Happening::Declared:
      return declared(setting, event);
    case Happening::SquareFormed:
      return cat(name, " ", square_words(setting).form, ".", event.card == kNone ? "" : " One card is put aside.");
    case Happening::NoDice:
      return cat(name, " cannot hurt ", piece_name(setting, event.other), ".");
    case Happening::Clashed:
      return {};
    case Happening::Struck:
      return struck(setting, event);
    case Happening::Blasted:
      return cat(name, event.amount == 0 ? " are not hurt by" : cat(" lose ", men(event.amount), " in"), " the blast.");
    case Happening::Destroyed:
      return cat(name, " are beaten, and out of the battle. ", side_name_of_seat(setting, event.seat),
                 " win a banner!");
    case Happening::FlagsIgnored:
      return cat(name, " take heart.");
    case Happening::Bounced:
      return cat(name, " cannot break in, and turn away.");
    case Happening::Blocked:
      return cat(name, " have nowhere to run, and lose ", men(event.amount), ".");
    case Happening::SquareHeld:
      return cat(name, " hold their ground, but lose ", men(event.amount), ".");
    default:
      return sentence(setting, event);
  }
}

}  // namespace adjutant::napoleonic
