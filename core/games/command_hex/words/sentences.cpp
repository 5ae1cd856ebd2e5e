#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

std::string cause_of(const Setting& setting, Purpose purpose) {
  static const Wording<Purpose> kCauses{
      {Purpose::BattleBack, "the battle back"},
      {Purpose::FirstStrike, "the first strike"},
      {Purpose::Countercharge, "the countercharge"},
      {Purpose::SquareFirst, "{square}"},
      {Purpose::Caracole, "the pistols"},
      {Purpose::CaracoleReply, "the reply"},
      {Purpose::Blast, "the blast"},
      {Purpose::Splinters, "the blast"},
  };
  return fill(kCauses, purpose, "square"_a = setting.word("square_first"));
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

std::string square_sentence(const Setting& setting, const Event& event) {
  const std::string formed = fmt::format("{} {}. ", piece_name(setting, event.piece), setting.word("form_square"));
  if (event.card == kNone) return fmt::format("{}No card is tied to it.", formed);
  if (setting.options.real_cards)
    return fmt::format("{}Take a card at random from that hand, and lay it face down by them.", formed);
  return fmt::format("{}{} is tied to it.", formed, capitalised(card_name(setting, event.card)));
}

/// The line for most kinds of event, by what is usual for it.
std::string_view usual_line(Happening kind) {
  static const Wording<Happening> kLines{
      {Happening::CardDrawn, "{seat} draw {card}."},
      {Happening::DrawAndKeepOne, "{seat}: draw {amount} cards and keep one."},
      {Happening::CardDiscarded, "{seat} discard {card}."},
      {Happening::Reshuffled, "The {discards} are shuffled into their deck."},
      {Happening::CardExchanged, "{seat} give up their turn to exchange {card}."},
      {Happening::CardGiven, "{seat} give {card} to {taker}."},
      {Happening::CardRecovered, "{seat} take {card} from the Tactician discards."},
      {Happening::TacticPlayed, "{seat} play {card} on {name}."},
      {Happening::LeaderShifted, "{seat} spend {card} to shift a leader up to {shift}."},
      {Happening::CardPlayed, "{seat} play {card}."},
      {Happening::CardCopied, "It counts as {card}."},
      {Happening::OrdersRolled, "The dice order {arms}."},
      {Happening::RallyRolled, "The dice can give back blocks: {arms}."},
      {Happening::NothingToOrder, "The card orders nobody."},
      {Happening::Rallied, "{name} rally to {strength}."},
      {Happening::Relocated, "{name} are sent back{to}."},
      {Happening::Moved, "{name} move{to}."},
      {Happening::Placed, "{name} move{to}."},
      {Happening::SquareLeft, "{name} {leave_square}. Any card tied to it returns to the hand."},
      {Happening::Changed, "{name} dismount."},
      {Happening::SecondMove, "{name} may now make a second move."},
      {Happening::Declared, "{name} fire on {other} at range {amount}."},
      {Happening::GunsJoined, "{name} join in."},
      {Happening::Reformed, "{name} regain {blocks}."},
      {Happening::Clashed, "{name} roll {hits} and {flags}."},
      {Happening::Retiring, "{name} turn to retire and reform."},
      {Happening::NoDice, "{name} have no dice against {other}."},
      {Happening::Destroyed, "{name} are destroyed. {side} gain a banner."},
      {Happening::FlagsIgnored, "{name} ignore {ignored}."},
      {Happening::Bounced, "{name} recoil from the {square}: its flags cannot be ignored."},
      {Happening::FellBack, "{name} fall back {hexes}{to}."},
      {Happening::Blocked, "{name} {lose} for want of room to fall back."},
      {Happening::SquareHeld, "{name} {lose}, as a {square} cannot fall back."},
      {Happening::LeaderSurvived, "{name} rides through {other} unhurt."},
      {Happening::LeaderKilled, "{name} is lost. {side} gain a banner."},
      {Happening::LeaderFled, "{name} rides back{to}."},
      {Happening::LeaderLeftField, "{name} leaves the field. That gives no banner."},
      {Happening::MayAdvance, "{name} may advance into the empty hex."},
      {Happening::Advanced, "{name} advance{to}."},
      {Happening::MayWithdraw, "{name} may fall back 1 hex, or stay."},
      {Happening::Reined, "{name} will not be held."},
      {Happening::Exploded, "The powder of {name} explodes."},
      {Happening::ObjectiveHeld, "{name} hold {objective}, which is worth a banner."},
      {Happening::ObjectiveLost, "{name} no longer hold {objective}, and its banner is lost."},
      {Happening::Drawn, "Neither side is ahead, so the battle is drawn."},
      {Happening::CombatAbandoned, "That combat goes no further."},
      {Happening::Won, "{side} have won the battle."},
      {Happening::CardTaken,
       "Correction: {seat} held the card that was wanted, {former}, and have {card} in its place."},
      {Happening::CardCorrected, "Correction: {seat} have {card}, not {former}."},
  };
  return kLines.contains(kind) ? kLines.at(kind) : "";
}

/// The first whose condition holds takes the usual line's place.
std::string_view line_for(const Setting& setting, const Event& event) {
  using enum Happening;
  const bool real = setting.options.real_cards;
  const bool one = event.amount == 1;
  const bool pistols = event.purpose == Purpose::Caracole;
  const bool leader = event.piece != kNone && setting.is_leader(event.piece);
  const bool evades =
      event.card != kNone && event.card != kUnknownCard && setting.card(event.card).effect == Effect::Evade;
  const auto exceptions = std::to_array<std::tuple<Happening, bool, std::string_view>>({
      {DrawAndKeepOne, one, "{seat}: draw {card}."},
      {Reshuffled, real, "Shuffle the {discards} into their deck."},
      {CardRecovered, real, "{seat}: take {card} from the Tactician discards."},
      {TacticPlayed, evades, "{seat} play {card} for {name}, so no dice are rolled."},
      {TacticPlayed, event.piece == kNone, "{seat} play {card}."},
      {OrdersRolled, event.tally == Tally{}, "The dice order nobody."},
      {RallyRolled, event.tally == Tally{}, "The dice rally nobody."},
      {Rallied, event.piece != kNone && setting.takes_markers(event.piece),
       "{name} rally, and shed a casualty marker."},
      {Relocated, event.to == kNone, "{name} are sent back to their baseline, in the same section."},
      {Moved, leader, "{name} rides{to}."},
      {Placed, leader, "{name} rides{to}."},
      {Changed, one, "{name} mount."},
      {Declared, pistols, "{name} caracole against {other}."},
      {Declared, one, "{name} attack {other}."},
      {Reformed, event.amount == 0, "{name} fail to reform."},
      {NoDice, pistols, "{name} have no dice against {other}. The caracole has failed."},
      {LeaderSurvived, event.other == kNone, "{name} is unhurt."},
      {MayAdvance, one, "{name} may break through: into the empty hex, and one further if the ground allows."},
      {Reined, one, "{name} are held, and may do as you choose."},
      {CardCorrected, event.card == kNone, "Correction: {seat} put {former} back in its deck."},
      {CardCorrected, event.card == kUnknownCard, "Correction: {seat} change one card for another."},
  });
  for (const auto& [kind, holds, line] : exceptions) {
    if (kind == event.kind && holds) return line;
  }
  return usual_line(event.kind);
}

}  // namespace

std::string sentence(const Setting& setting, const Event& event) {
  if (event.kind == Happening::SquareFormed) return square_sentence(setting, event);
  if (event.kind == Happening::Struck) return struck_sentence(setting, event);
  if (event.kind == Happening::Blasted) return blast_sentence(setting, event);
  const bool tactician = event.deck == Deck::Tactician;
  const bool unseen = event.card == kUnknownCard || event.card == kNone;
  const std::string text = fmt::format(
      fmt::runtime(line_for(setting, event)), "seat"_a = seat_name(setting, event.seat),
      "taker"_a = seat_name(setting, event.taker), "side"_a = side_name_of_seat(setting, event.seat),
      "name"_a = piece_name(setting, event.piece), "other"_a = piece_name(setting, event.other),
      "card"_a = unseen && tactician ? "a Tactician card" : card_name(setting, event.card),
      "former"_a = card_name(setting, event.former), "discards"_a = tactician ? "Tactician discards" : "discards",
      "to"_a = event.to == kNone ? "" : " to " + place_name(setting, event.to),
      "arms"_a = arms_phrase(setting.rules, {event.tally[0], event.tally[1], event.tally[2], event.tally[3]}),
      "amount"_a = event.amount, "blocks"_a = counted(event.amount, "block"), "hits"_a = counted(event.amount, "hit"),
      "ignored"_a = counted(event.amount, "flag"), "hexes"_a = hexes_phrase(event.amount),
      "strength"_a = counted(event.total, "block"), "flags"_a = counted(event.total, "flag"),
      "lose"_a = loss_phrase(setting, event.piece, event.amount), "objective"_a = objective_name(setting, event.amount),
      "shift"_a = hexes_phrase(setting.rules.switches.leader_shift), "square"_a = setting.word("square"),
      "leave_square"_a = setting.word("leave_square"));
  // A card's name may end the sentence by itself, as Push! does.
  return event.card == kNone && event.former == kNone ? text : replaced(text, "!.", "!");
}

}  // namespace adjutant::command_hex
