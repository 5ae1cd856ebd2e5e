// Why the staff would give an answer, for a hint.

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/opponent/staff.hpp"
#include "core/games/command_hex/play/moves.hpp"
#include "core/games/command_hex/words/phrases.hpp"

namespace adjutant::command_hex {
namespace {

class Reasons {
 public:
  Reasons(const Situation& now, const Question& question, Appraisal& appraisal)
      : now_(now), setting_(now.setting), question_(question), appraisal_(appraisal) {}

  std::string of(const Answer& answer) {
    static const Wording<Verb> kReasons{
        {Verb::JoinGuns, "The guns add their dice, and risk nothing."},
        {Verb::Fight, "Nothing else on offer would improve this roll enough."},
        {Verb::Caracole, "Pistols risk less than a charge would here."},
        {Verb::Stand, "Standing costs less than the other choices would."},
        {Verb::FormSquare, "It rolls first, and takes most of the sting out of the charge."},
        {Verb::LeaveSquare, "It can then move and fight at full strength, and the card comes back."},
        {Verb::Retire, "Fewer faces will hit, and it gets away from a bad melee."},
        {Verb::IronWill, "Giving ground here would cost more than a counter."},
        {Verb::Garrison, "A garrison costs nothing, and holds the place."},
        {Verb::Exit, "Leaving the field earns a banner."},
        {Verb::Strengthen, "A block is the surest gain."},
        {Verb::Raise, "They cost no banner if they are lost."},
        {Verb::Dig, "Works take dice from an attack."},
        {Verb::TakeCounter, "A counter can cancel the enemy's best card."},
        {Verb::TakeBanner, "A banner is worth more than a choice of cards."},
        {Verb::SendGuerrillas, "This card would order many units."},
        {Verb::Rein, "A pursuit would carry it into danger."},
        {Verb::LeaveField, "Where he is, he could cost you a banner."},
        {Verb::ShiftLeader, "Where he is, he could cost you a banner."},
    };

    switch (answer.verb) {
      case Verb::Order:
        return question_.topic == Topic::Orders ? for_order(answer.piece) : "His group has the most to do.";
      case Verb::Move:
        return for_move(answer);
      case Verb::Attack:
        return for_attack(answer);
      case Verb::Done:
        return for_stopping();
      case Verb::Tactic:
        return fmt::format("{} should gain more now than by being kept.", card_name(setting_, answer.card));
      case Verb::IgnoreFlags:
        return answer.value == question_.options[0].value ? "Holding the ground is worth more than getting away."
                                                          : "It is safer further back.";
      case Verb::Rally:
        return fmt::format("{} is the one that most needs a block.", name(answer.piece));
      case Verb::Relocate:
        return now_.is_active(answer.piece) ? "It takes a unit out of danger." : "It costs the enemy the most ground.";
      case Verb::Change:
        return now_.is(answer.piece, Trait::Mounted) ? "It does more here on foot." : "It does more here on horseback.";
      case Verb::Card:
        if (question_.topic == Topic::KeepCard || question_.topic == Topic::Swap)
          return "It should be the more useful later.";
        [[fallthrough]];
      default:
        return kReasons.contains(answer.verb) ? fill(kReasons, answer.verb)
                                              : "It gives orders where they can do the most.";
    }
  }

  /// For a card: what the best of its orders is for.
  std::string for_card(const Situation& ordered) {
    PieceId best = kNone;
    double most = 0;
    for (const std::int8_t play : ordered.state.play_ids()) {
      const OrderPool pool(ordered, play);
      for (const PieceId piece : ordered.state.piece_ids()) {
        if (!ordered.piece(piece).turn.ordered && !pool.has_room_for(slots_for(ordered, play, piece))) continue;
        if (const double gain = appraisal_.gain(ordered, piece, play); gain > most) {
          most = gain;
          best = piece;
        }
      }
    }
    if (best == kNone) return "No order is urgent, so this keeps your better cards for later.";
    return fmt::format("It can order {}. {}", name(best), for_order(best));
  }

 private:
  [[nodiscard]] std::string name(PieceId piece) const { return piece_name(setting_, piece); }

  std::string for_order(PieceId piece) {
    if (setting_.is_leader(piece)) return "He would be more use somewhere else.";
    const Stance here = stance_of(now_, piece);
    const bool led = now_.is_led(piece);
    const Allowance allowed = allowance(now_, piece, led);
    Stance best = here;
    Post post = appraisal_.post(here, Reach::Any);
    for (const Destination& end : destinations(now_, piece, led, allowed)) {
      const Stance there = appraisal_.moved_to(here, end.hex);
      const Post other = appraisal_.post(there, end.steps <= allowed.move_and_battle ? Reach::Any : Reach::None);
      if (other.worth <= post.worth) continue;
      best = there;
      post = other;
    }
    return for_post(here, best, post);
  }

  std::string for_move(const Answer& answer) {
    if (setting_.is_leader(answer.piece))
      return now_.state.unit_at[answer.hex] != kNone ? "With a unit he is safer, and steadies it."
                                                     : "He is safest there.";
    const Stance here = appraisal_.stance(now_, answer.piece);
    const Stance there = appraisal_.moved_to(here, answer.hex);
    const auto* advance = now_.state.find<AdvanceFrame>();
    Reach reach = advance != nullptr && advance->breakthrough ? Reach::Melee : Reach::None;
    if (question_.topic == Topic::Moves && !here.moved && !march_to(now_, answer.piece, answer.hex).too_far)
      reach = Reach::Any;
    return for_post(here, there, appraisal_.post(there, reach));
  }

  std::string for_post(const Stance& here, const Stance& there, const Post& post) {
    const std::int8_t objective = setting_.objective_at(there.hex, setting_.side(here.piece));
    if (objective != kNone && here.hex != there.hex)
      return fmt::format("Holding {} earns a banner.", objective_name(setting_, objective));
    if (post.target != kNone) {
      const std::string from = here.hex == there.hex ? "where it stands" : place_name(setting_, there.hex);
      return fmt::format("From {} it can attack {} with {}.", from, name(post.target), dice_at(there, post.target));
    }
    if (post.danger < appraisal_.post(here, Reach::None).danger)
      return fmt::format("It is in less danger at {}.", setting_.board.name(there.hex));
    if (appraisal_.steps_to_enemy(there.hex) < appraisal_.steps_to_enemy(here.hex))
      return "It comes nearer to the fighting.";
    return "It is better placed for the turns to come.";
  }

  std::string dice_at(const Stance& attacker, PieceId target) {
    const int range = setting_.board.distance(attacker.hex, now_.hex(target));
    return dice_phrase(appraisal_.blows().attack(attacker, stance_of(now_, target), range).dice);
  }

  std::string for_attack(const Answer& answer) {
    const DiceCount count = count_dice(
        now_, {.striker = answer.piece, .target = answer.target, .bonus = question_.topic == Topic::BonusAttack});
    const std::string target = setting_.is_leader(answer.target)
                                   ? "a lone leader"
                                   : fmt::format("a unit of {}", counted(now_.piece(answer.target).blocks, "block"));
    return format_either(count.range > 1, "It rolls {} at {}, with no battle back.", "It rolls {} at {}.",
                         dice_phrase(count.dice()), target);
  }

  [[nodiscard]] std::string for_stopping() const {
    static const Wording<Topic> kReasons{
        {Topic::Orders, "No other piece would gain by an order."},
        {Topic::Attacks, "No attack that is left should gain more than it risks."},
        {Topic::BonusAttack, "No attack that is left should gain more than it risks."},
        {Topic::SecondCard, "Your other cards are better kept."},
        {Topic::Guerrillas, "A counter is better kept for a stronger card."},
        {Topic::Conference, "Each ally keeps the size of his hand."},
        {Topic::CardUse, "The card's own orders do more than one order would."},
    };
    return kReasons.contains(question_.topic) ? fill(kReasons, question_.topic)
                                              : "No move would be better than staying put.";
  }

  Situation now_;
  const Setting& setting_;
  const Question& question_;
  Appraisal& appraisal_;
};

}  // namespace

std::string Staff::reason(const State& state, const Question& question, int option) {
  const Answer& answer = question.options[option];
  look(state, question.seat, Temper::Steady);
  Reasons reasons(now(), question, appraisal_);
  if (question.topic != Topic::PlayCard && question.topic != Topic::SecondCard) return reasons.of(answer);
  if (setting_.options.real_cards) return {};
  if (answer.verb != Verb::Card) return reasons.of(answer);
  if (setting_.card(answer.card).effect > Effect::Leaders) return "It should do more now than your other cards would.";
  trials_[0] = {state, question};
  try_card(trials_[0], answer, 0, 1);
  return shapes_the_card(trials_[1].question.topic) ? reasons.of(answer)
                                                    : reasons.for_card({setting_, trials_[1].state});
}

}  // namespace adjutant::command_hex
