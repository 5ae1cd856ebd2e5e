// Events in words. A roll's working and faces are held back, and go under the sentence that gives its result.

#include <utility>

#include "core/napoleonic/game.hpp"
#include "core/napoleonic/words/phrases.hpp"

namespace adjutant::napoleonic {
namespace {

std::string struck_sentence(const std::string& name, const Event& event) {
  std::string cause;
  if (event.purpose == Purpose::BattleBack) cause = "the battle back";
  if (event.purpose == Purpose::FirstStrike) cause = "the first strike";
  if (event.purpose == Purpose::Countercharge) cause = "the countercharge";
  if (event.purpose == Purpose::SquareFirst) cause = "the square's volley";
  if (event.amount == 0 && event.total == 0)
    return cat(name, " are unharmed", cause.empty() ? "" : " by " + cause, ".");
  std::vector<std::string> harm;
  if (event.amount > 0) harm.push_back(cat("lose ", counted(event.amount, "block")));
  if (event.total > 0) harm.push_back(cat("take ", counted(event.total, "flag")));
  return cat(name, " ", listed(harm), cause.empty() ? "" : " from " + cause, ".");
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
  const std::string formed = cat(piece_name(setting, event.piece), " form square. ");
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
  const bool leader = event.piece != kNone && setting.is_leader(event.piece);
  switch (event.kind) {
    case Happening::Rallied:
      return cat(name, " rally to ", counted(event.total, "block"), ".");
    case Happening::Relocated:
      return cat(name, " are sent back", to.empty() ? " to their baseline, in the same section" : to, ".");
    case Happening::Moved:
    case Happening::Placed:
      return cat(name, leader ? " rides" : " move", to, ".");
    case Happening::SquareLeft:
      return cat(name, " leave square. Any card tied to it returns to the hand.");
    case Happening::Declared:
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
      return cat(name, " have no dice against ", other, ".");
    case Happening::Struck:
      return struck_sentence(name, event);
    case Happening::Destroyed:
      return cat(name, " are destroyed. ", banner);
    case Happening::FlagsIgnored:
      return cat(name, " ignore ", counted(event.amount, "flag"), ".");
    case Happening::Bounced:
      return cat(name, " recoil from the square: its flags cannot be ignored.");
    case Happening::FellBack:
      return cat(name, " fall back ", hexes_phrase(event.amount), to, ".");
    case Happening::Blocked:
      return cat(name, " lose ", counted(event.amount, "block"), " for want of room to fall back.");
    case Happening::SquareHeld:
      return cat(name, " lose ", counted(event.amount, "block"), ", as a square cannot fall back.");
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
    case Happening::ObjectiveHeld:
      return cat(name, " hold ", objective_name(setting, event.amount), ", which is worth a banner.");
    case Happening::ObjectiveLost:
      return cat(name, " no longer hold ", objective_name(setting, event.amount), ", and its banner is lost.");
    case Happening::Corrected:
      return cat("Correction: the strength of ", name, " is ", event.amount, ", not ", event.total, ".");
    case Happening::CombatAbandoned:
      return "That combat goes no further.";
    default:
      return cat(side_name_of_seat(setting, event.seat), " have won the battle.");
  }
}

class Narrator {
 public:
  explicit Narrator(const Setting& setting) : setting_(setting) {}

  void hear(const Event& event) {
    if (event.kind != Happening::Ordered) ordered_.clear();
    if (event.kind >= Happening::DiceForBlocks && event.kind <= Happening::DiceForSquare)
      return terms_.push_back(event);
    switch (event.kind) {
      case Happening::TurnBegan:
        turn_ = event.amount;
        say(event, cat("Turn ", turn_, ": ", seat_name(setting_, event.seat))).heading = true;
        break;
      case Happening::Rolled:
        hold_roll(event);
        break;
      case Happening::HitTurned:
        held_.working += "; the cuirass turns 1 hit";
        break;
      case Happening::Ordered:
        if (!ordered_.empty()) reports_.pop_back();
        ordered_.push_back(piece_name(setting_, event.piece));
        say(event, cat("Ordered: ", listed(ordered_), "."));
        break;
      default:
        if (event.kind == Happening::NoDice) held_.working = working_phrase(setting_, 0, std::exchange(terms_, {}));
        say(event,
            event.kind <= Happening::LeaderShifted ? card_sentence(setting_, event) : piece_sentence(setting_, event));
    }
  }

  std::vector<Report> finish() {
    if (!held_.working.empty()) say({}, "The lancers throw their flags again.");
    return std::move(reports_);
  }

 private:
  Report& say(const Event& event, std::string text) {
    Report report = std::exchange(held_, {});
    report.turn = turn_;
    report.text = std::move(text);
    if (event.piece != kNone)
      report.side = setting_.side(event.kind == Happening::Struck && event.other != kNone ? event.other : event.piece);
    if (event.seat != kNobody) report.side = setting_.seat_sides[event.seat];
    return reports_.emplace_back(std::move(report));
  }

  void hold_roll(const Event& event) {
    if (event.purpose == Purpose::Lances) {
      held_.working += cat("; ", counted(event.total, "flag"), " thrown again for the lances");
    } else if (event.purpose == Purpose::LeaderCheck) {
      held_.working = cat(dice_phrase(event.total),
                          event.total == 1 ? ": he falls to sabres" : ": he falls only if all are sabres");
    } else if (event.purpose == Purpose::Reform) {
      held_.working = cat(dice_phrase(event.total), ": a block for each ", faces_phrase(event.counting));
    } else if (event.purpose == Purpose::Card) {
      held_.working = cat(dice_phrase(event.total), ": one for each card in hand");
    } else {
      held_.working = working_phrase(setting_, event.total, std::exchange(terms_, {}));
    }
    for (int face = 0; face < kFaces; ++face) {
      held_.dice.insert(held_.dice.end(), event.faces[face],
                        {std::string(kFaceNames[face]), shows(event.counting, face)});
    }
  }

  const Setting& setting_;
  std::vector<Report> reports_;
  std::vector<Event> terms_;
  std::vector<std::string> ordered_;
  Report held_;
  int turn_ = 0;
};

}  // namespace

std::vector<Report> Napoleonic::reports(const Setting& setting, std::span<const Event> events) {
  Narrator narrator(setting);
  for (const Event& event : events) narrator.hear(event);
  return narrator.finish();
}

bool Napoleonic::opens_news(const Event& event) {
  const bool first_card = event.kind == Happening::CardPlayed && event.amount == 0;
  return first_card || event.kind == Happening::CardExchanged || event.kind == Happening::Moved ||
         event.kind == Happening::Declared;
}

}  // namespace adjutant::napoleonic
