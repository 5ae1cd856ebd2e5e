#include "core/napoleonic/words/sentences.hpp"

#include "core/napoleonic/words/phrases.hpp"

namespace adjutant::napoleonic {
namespace {

std::string cause_of(const Setting& setting, Purpose purpose) {
  switch (purpose) {
    case Purpose::BattleBack:
      return "the battle back";
    case Purpose::FirstStrike:
      return "the first strike";
    case Purpose::Countercharge:
      return "the countercharge";
    case Purpose::SquareFirst:
      return setting.period == Period::CivilWar ? "the pikes" : "the square's volley";
    case Purpose::Caracole:
      return "the pistols";
    case Purpose::CaracoleReply:
      return "the reply";
    case Purpose::Blast:
    case Purpose::Splinters:
      return "the blast";
    default:
      return {};
  }
}

std::string harm_sentence(const Setting& setting, const Event& event, int flags) {
  const std::string name = piece_name(setting, event.piece);
  const std::string cause = cause_of(setting, event.purpose);
  if (event.amount == 0 && flags == 0) return cat(name, " are unharmed", cause.empty() ? "" : " by " + cause, ".");
  std::vector<std::string> harm;
  if (event.amount > 0) harm.push_back(loss_phrase(setting, event.piece, event.amount));
  if (flags > 0)
    harm.push_back(cat(event.amount > 0 && harm[0].starts_with("take") ? "" : "take ", counted(flags, "flag")));
  return cat(name, " ", listed(harm), cause.empty() ? "" : " from " + cause, ".");
}

std::string struck_sentence(const Setting& setting, const Event& event) {
  const std::string harm = harm_sentence(setting, event, event.total);
  if (event.purpose != Purpose::Caracole) return harm;
  if (event.total > 0) return harm + " It cannot be ignored, but waits for the melee that follows.";
  return harm + (event.amount > 0 ? " The horse charge home." : " The caracole has failed.");
}

std::string blast_sentence(const Setting& setting, const Event& event) {
  if (event.total == 0) return harm_sentence(setting, event, 0);
  if (event.purpose == Purpose::Blast)
    return harm_sentence(setting, event, 0) + " It reaches every unit next to them that is not in cover.";
  return cat(piece_name(setting, event.piece), " keep their strength, but the blast kills any leader with them.");
}

std::string card_sentence(const Setting& setting, const Event& event) {
  const std::string seat = seat_name(setting, event.seat);
  const bool tactician = event.deck == Deck::Tactician;
  const std::string unseen = tactician ? "a Tactician card" : "a card";
  const std::string card = event.card == kUnknownCard ? unseen : card_name(setting, event.card);
  const std::string discards = tactician ? "Tactician discards" : "discards";
  const std::string arms = arms_phrase({event.tally[0], event.tally[1], event.tally[2], event.tally[3]});
  switch (event.kind) {
    case Happening::CardDrawn:
      return cat(seat, " draw ", card, ".");
    case Happening::DrawAndKeepOne:
      return cat(
          seat, event.amount == 1 ? cat(": draw ", unseen, ".") : cat(": draw ", event.amount, " cards and keep one."));
    case Happening::CardDiscarded:
      return cat(seat, " discard ", card, ".");
    case Happening::Reshuffled:
      return setting.options.real_cards ? cat("Shuffle the ", discards, " into their deck.")
                                        : cat("The ", discards, " are shuffled into their deck.");
    case Happening::CardExchanged:
      return cat(seat, " give up their turn to exchange ", card, ".");
    case Happening::CardGiven:
      return cat(seat, " give ", card, " to ", seat_name(setting, event.taker), ".");
    case Happening::CardRecovered:
      return cat(seat, setting.options.real_cards ? ": take " : " take ", card, " from the Tactician discards.");
    case Happening::TacticPlayed:
      if (event.card != kNone && event.card != kUnknownCard && setting.card(event.card).effect == Effect::Evade)
        return cat(seat, " play ", card, " for ", piece_name(setting, event.piece), ", so no dice are rolled.");
      return cat(seat, " play ", card, event.piece == kNone ? "" : " on " + piece_name(setting, event.piece), ".");
    case Happening::LeaderShifted:
      return cat(seat, " spend ", card, " to shift a leader up to ", hexes_phrase(setting.rules.switches.leader_shift),
                 ".");
    case Happening::CardPlayed:
      return cat(seat, " play ", card, ".");
    case Happening::CardCopied:
      return cat("It counts as ", card, ".");
    case Happening::OrdersRolled:
      return arms.empty() ? "The dice order nobody." : cat("The dice order ", arms, ".");
    case Happening::RallyRolled:
      return arms.empty() ? "The dice rally nobody." : cat("The dice can give back blocks: ", arms, ".");
    default:
      return "The card orders nobody.";
  }
}

std::string square_sentence(const Setting& setting, const Event& event) {
  const std::string formed = cat(piece_name(setting, event.piece), " ", square_words(setting).form, ". ");
  if (event.card == kNone) return cat(formed, "No card is tied to it.");
  if (setting.options.real_cards)
    return cat(formed, "Take a card at random from that hand, and lay it face down by them.");
  return cat(formed, capitalised(card_name(setting, event.card)), " is tied to it.");
}

std::string piece_sentence(const Setting& setting, const Event& event) {
  const std::string name = piece_name(setting, event.piece);
  const std::string other = piece_name(setting, event.other);
  const std::string to = event.to == kNone ? "" : " to " + place_name(setting, event.to);
  const std::string banner = cat(side_name_of_seat(setting, event.seat), " gain a banner.");
  const SquareWords& square = square_words(setting);
  const bool leader = event.piece != kNone && setting.is_leader(event.piece);
  switch (event.kind) {
    case Happening::Rallied:
      return event.piece != kNone && setting.takes_markers(event.piece)
                 ? cat(name, " rally, and shed a casualty marker.")
                 : cat(name, " rally to ", counted(event.total, "block"), ".");
    case Happening::Relocated:
      return cat(name, " are sent back", to.empty() ? " to their baseline, in the same section" : to, ".");
    case Happening::Moved:
    case Happening::Placed:
      return cat(name, leader ? " rides" : " move", to, ".");
    case Happening::SquareLeft:
      return cat(name, " ", square.leave, ". Any card tied to it returns to the hand.");
    case Happening::Changed:
      return cat(name, event.amount == 1 ? " mount." : " dismount.");
    case Happening::SecondMove:
      return cat(name, " may now make a second move.");
    case Happening::Declared:
      if (event.purpose == Purpose::Caracole) return cat(name, " caracole against ", other, ".");
      return event.amount == 1 ? cat(name, " attack ", other, ".")
                               : cat(name, " fire on ", other, " at range ", event.amount, ".");
    case Happening::GunsJoined:
      return cat(name, " join in.");
    case Happening::Reformed:
      return event.amount == 0 ? cat(name, " fail to reform.")
                               : cat(name, " regain ", counted(event.amount, "block"), ".");
    case Happening::Clashed:
      return cat(name, " roll ", counted(event.amount, "hit"), " and ", counted(event.total, "flag"), ".");
    case Happening::Retiring:
      return cat(name, " turn to retire and reform.");
    case Happening::SquareFormed:
      return square_sentence(setting, event);
    case Happening::NoDice:
      return cat(name, " have no dice against ", other,
                 event.purpose == Purpose::Caracole ? ". The caracole has failed." : ".");
    case Happening::Struck:
      return struck_sentence(setting, event);
    case Happening::Destroyed:
      return cat(name, " are destroyed. ", banner);
    case Happening::FlagsIgnored:
      return cat(name, " ignore ", counted(event.amount, "flag"), ".");
    case Happening::Bounced:
      return cat(name, " recoil from the ", square.noun, ": its flags cannot be ignored.");
    case Happening::FellBack:
      return cat(name, " fall back ", hexes_phrase(event.amount), to, ".");
    case Happening::Blocked:
      return cat(name, " ", loss_phrase(setting, event.piece, event.amount), " for want of room to fall back.");
    case Happening::SquareHeld:
      return cat(name, " ", loss_phrase(setting, event.piece, event.amount), ", as a ", square.noun,
                 " cannot fall back.");
    case Happening::LeaderSurvived:
      return event.other == kNone ? cat(name, " is unhurt.") : cat(name, " rides through ", other, " unhurt.");
    case Happening::LeaderKilled:
      return cat(name, " is lost. ", banner);
    case Happening::LeaderFled:
      return cat(name, " rides back", to, ".");
    case Happening::LeaderLeftField:
      return cat(name, " leaves the field. That gives no banner.");
    case Happening::MayAdvance:
      return cat(name, event.amount == 1
                           ? " may break through: into the empty hex, and one further if the ground allows."
                           : " may advance into the empty hex.");
    case Happening::Advanced:
      return cat(name, " advance", to, ".");
    case Happening::MayWithdraw:
      return cat(name, " may fall back 1 hex, or stay.");
    case Happening::Reined:
      return cat(name, event.amount == 1 ? " are held, and may do as you choose." : " will not be held.");
    case Happening::Exploded:
      return cat("The powder of ", name, " explodes.");
    case Happening::Blasted:
      return blast_sentence(setting, event);
    case Happening::ObjectiveHeld:
      return cat(name, " hold ", objective_name(setting, event.amount), ", which is worth a banner.");
    case Happening::ObjectiveLost:
      return cat(name, " no longer hold ", objective_name(setting, event.amount), ", and its banner is lost.");
    case Happening::Drawn:
      return "Neither side is ahead, so the battle is drawn.";
    case Happening::CombatAbandoned:
      return "That combat goes no further.";
    default:
      return cat(side_name_of_seat(setting, event.seat), " have won the battle.");
  }
}

}  // namespace

std::string sentence(const Setting& setting, const Event& event) {
  if (event.kind >= Happening::Corrected) return replaced(correction_sentence(setting, event), "!.", "!");
  if (event.kind >= Happening::WeatherChanged) return announcement_sentence(setting, event);
  if (event.kind > Happening::LeaderShifted) return piece_sentence(setting, event);
  // A card's name may end the sentence by itself, as Push! does.
  return replaced(card_sentence(setting, event), "!.", "!");
}

}  // namespace adjutant::napoleonic
