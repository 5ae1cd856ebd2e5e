#include "core/games/command_hex/words/sentences.hpp"

#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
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
      return setting.word("square_first");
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
  if (event.amount == 0 && flags == 0)
    return format_either(cause.empty(), "{} are unharmed.", "{} are unharmed by {}.", name, cause);
  std::vector<std::string> harm;
  if (event.amount > 0) harm.push_back(loss_phrase(setting, event.piece, event.amount));
  if (flags > 0)
    harm.push_back(
        format_either(event.amount > 0 && harm[0].starts_with("take"), "{}", "take {}", counted(flags, "flag")));
  return format_either(cause.empty(), "{} {}.", "{} {} from {}.", name, listed(harm), cause);
}

std::string struck_sentence(const Setting& setting, const Event& event) {
  const std::string harm = harm_sentence(setting, event, event.total);
  if (event.purpose != Purpose::Caracole) return harm;
  if (event.total > 0) return fmt::format("{} It cannot be ignored, but waits for the melee that follows.", harm);
  return harm + (event.amount > 0 ? " The horse charge home." : " The caracole has failed.");
}

std::string blast_sentence(const Setting& setting, const Event& event) {
  if (event.total == 0) return harm_sentence(setting, event, 0);
  if (event.purpose == Purpose::Blast)
    return fmt::format("{} It reaches every unit next to them that is not in cover.", harm_sentence(setting, event, 0));
  return fmt::format("{} keep their strength, but the blast kills any leader with them.",
                     piece_name(setting, event.piece));
}

std::string card_sentence(const Setting& setting, const Event& event) {
  const std::string seat = seat_name(setting, event.seat);
  const bool tactician = event.deck == Deck::Tactician;
  const std::string unseen = tactician ? "a Tactician card" : "a card";
  const std::string card = event.card == kUnknownCard ? unseen : card_name(setting, event.card);
  const std::string discards = tactician ? "Tactician discards" : "discards";
  const std::string arms = arms_phrase(setting.rules, {event.tally[0], event.tally[1], event.tally[2], event.tally[3]});
  switch (event.kind) {
    case Happening::CardDrawn:
      return fmt::format("{} draw {}.", seat, card);
    case Happening::DrawAndKeepOne:
      return event.amount == 1 ? fmt::format("{}: draw {}.", seat, unseen)
                               : fmt::format("{}: draw {} cards and keep one.", seat, event.amount);
    case Happening::CardDiscarded:
      return fmt::format("{} discard {}.", seat, card);
    case Happening::Reshuffled:
      return setting.options.real_cards ? fmt::format("Shuffle the {} into their deck.", discards)
                                        : fmt::format("The {} are shuffled into their deck.", discards);
    case Happening::CardExchanged:
      return fmt::format("{} give up their turn to exchange {}.", seat, card);
    case Happening::CardGiven:
      return fmt::format("{} give {} to {}.", seat, card, seat_name(setting, event.taker));
    case Happening::CardRecovered:
      return format_either(setting.options.real_cards, "{}: take {} from the Tactician discards.",
                           "{} take {} from the Tactician discards.", seat, card);
    case Happening::TacticPlayed:
      if (event.card != kNone && event.card != kUnknownCard && setting.card(event.card).effect == Effect::Evade)
        return fmt::format("{} play {} for {}, so no dice are rolled.", seat, card, piece_name(setting, event.piece));
      return format_either(event.piece == kNone, "{} play {}.", "{} play {} on {}.", seat, card,
                           piece_name(setting, event.piece));
    case Happening::LeaderShifted:
      return fmt::format("{} spend {} to shift a leader up to {}.", seat, card,
                         hexes_phrase(setting.rules.switches.leader_shift));
    case Happening::CardPlayed:
      return fmt::format("{} play {}.", seat, card);
    case Happening::CardCopied:
      return fmt::format("It counts as {}.", card);
    case Happening::OrdersRolled:
      return arms.empty() ? "The dice order nobody." : fmt::format("The dice order {}.", arms);
    case Happening::RallyRolled:
      return arms.empty() ? "The dice rally nobody." : fmt::format("The dice can give back blocks: {}.", arms);
    default:
      return "The card orders nobody.";
  }
}

std::string square_sentence(const Setting& setting, const Event& event) {
  const std::string formed = fmt::format("{} {}. ", piece_name(setting, event.piece), setting.word("form_square"));
  if (event.card == kNone) return fmt::format("{}No card is tied to it.", formed);
  if (setting.options.real_cards)
    return fmt::format("{}Take a card at random from that hand, and lay it face down by them.", formed);
  return fmt::format("{}{} is tied to it.", formed, capitalised(card_name(setting, event.card)));
}

std::string piece_sentence(const Setting& setting, const Event& event) {
  const std::string name = piece_name(setting, event.piece);
  const std::string other = piece_name(setting, event.other);
  const std::string to = event.to == kNone ? "" : place_name(setting, event.to);
  const std::string banner = fmt::format("{} gain a banner.", side_name_of_seat(setting, event.seat));
  const bool leader = event.piece != kNone && setting.is_leader(event.piece);
  switch (event.kind) {
    case Happening::Rallied:
      return event.piece != kNone && setting.takes_markers(event.piece)
                 ? fmt::format("{} rally, and shed a casualty marker.", name)
                 : fmt::format("{} rally to {}.", name, counted(event.total, "block"));
    case Happening::Relocated:
      return format_either(to.empty(), "{} are sent back to their baseline, in the same section.",
                           "{} are sent back to {}.", name, to);
    case Happening::Moved:
    case Happening::Placed:
      if (to.empty()) return format_either(leader, "{} rides.", "{} move.", name);
      return format_either(leader, "{} rides to {}.", "{} move to {}.", name, to);
    case Happening::SquareLeft:
      return fmt::format("{} {}. Any card tied to it returns to the hand.", name, setting.word("leave_square"));
    case Happening::Changed:
      return format_either(event.amount == 1, "{} mount.", "{} dismount.", name);
    case Happening::SecondMove:
      return fmt::format("{} may now make a second move.", name);
    case Happening::Declared:
      if (event.purpose == Purpose::Caracole) return fmt::format("{} caracole against {}.", name, other);
      return event.amount == 1 ? fmt::format("{} attack {}.", name, other)
                               : fmt::format("{} fire on {} at range {}.", name, other, event.amount);
    case Happening::GunsJoined:
      return fmt::format("{} join in.", name);
    case Happening::Reformed:
      return event.amount == 0 ? fmt::format("{} fail to reform.", name)
                               : fmt::format("{} regain {}.", name, counted(event.amount, "block"));
    case Happening::Clashed:
      return fmt::format("{} roll {} and {}.", name, counted(event.amount, "hit"), counted(event.total, "flag"));
    case Happening::Retiring:
      return fmt::format("{} turn to retire and reform.", name);
    case Happening::SquareFormed:
      return square_sentence(setting, event);
    case Happening::NoDice:
      return format_either(event.purpose == Purpose::Caracole, "{} have no dice against {}. The caracole has failed.",
                           "{} have no dice against {}.", name, other);
    case Happening::Struck:
      return struck_sentence(setting, event);
    case Happening::Destroyed:
      return fmt::format("{} are destroyed. {}", name, banner);
    case Happening::FlagsIgnored:
      return fmt::format("{} ignore {}.", name, counted(event.amount, "flag"));
    case Happening::Bounced:
      return fmt::format("{} recoil from the {}: its flags cannot be ignored.", name, setting.word("square"));
    case Happening::FellBack:
      return format_either(to.empty(), "{} fall back {}.", "{} fall back {} to {}.", name, hexes_phrase(event.amount),
                           to);
    case Happening::Blocked:
      return fmt::format("{} {} for want of room to fall back.", name, loss_phrase(setting, event.piece, event.amount));
    case Happening::SquareHeld:
      return fmt::format("{} {}, as a {} cannot fall back.", name, loss_phrase(setting, event.piece, event.amount),
                         setting.word("square"));
    case Happening::LeaderSurvived:
      return event.other == kNone ? fmt::format("{} is unhurt.", name)
                                  : fmt::format("{} rides through {} unhurt.", name, other);
    case Happening::LeaderKilled:
      return fmt::format("{} is lost. {}", name, banner);
    case Happening::LeaderFled:
      return format_either(to.empty(), "{} rides back.", "{} rides back to {}.", name, to);
    case Happening::LeaderLeftField:
      return fmt::format("{} leaves the field. That gives no banner.", name);
    case Happening::MayAdvance:
      return format_either(event.amount == 1,
                           "{} may break through: into the empty hex, and one further if the ground allows.",
                           "{} may advance into the empty hex.", name);
    case Happening::Advanced:
      return format_either(to.empty(), "{} advance.", "{} advance to {}.", name, to);
    case Happening::MayWithdraw:
      return fmt::format("{} may fall back 1 hex, or stay.", name);
    case Happening::Reined:
      return format_either(event.amount == 1, "{} are held, and may do as you choose.", "{} will not be held.", name);
    case Happening::Exploded:
      return fmt::format("The powder of {} explodes.", name);
    case Happening::Blasted:
      return blast_sentence(setting, event);
    case Happening::ObjectiveHeld:
      return fmt::format("{} hold {}, which is worth a banner.", name, objective_name(setting, event.amount));
    case Happening::ObjectiveLost:
      return fmt::format("{} no longer hold {}, and its banner is lost.", name, objective_name(setting, event.amount));
    case Happening::Drawn:
      return "Neither side is ahead, so the battle is drawn.";
    case Happening::CombatAbandoned:
      return "That combat goes no further.";
    default:
      return fmt::format("{} have won the battle.", side_name_of_seat(setting, event.seat));
  }
}

std::string card_correction(const Setting& setting, const Event& event) {
  const std::string seat = seat_name(setting, event.seat);
  const std::string wrong = card_name(setting, event.former);
  const std::string right = card_name(setting, event.card);
  if (event.kind == Happening::CardTaken)
    return fmt::format("Correction: {} held the card that was wanted, {}, and have {} in its place.", seat, wrong,
                       right);
  if (event.card == kNone) return fmt::format("Correction: {} put {} back in its deck.", seat, wrong);
  return format_either(event.card == kUnknownCard, "Correction: {} change one card for another.",
                       "Correction: {} have {}, not {}.", seat, right, wrong);
}

}  // namespace

std::string sentence(const Setting& setting, const Event& event) {
  if (event.kind > Happening::Common) return replaced(card_correction(setting, event), "!.", "!");
  if (event.kind > Happening::LeaderShifted) return piece_sentence(setting, event);
  // A card's name may end the sentence by itself, as Push! does.
  return replaced(card_sentence(setting, event), "!.", "!");
}

}  // namespace adjutant::command_hex
