// The words on each piece and hex that can be tapped.

#include "core/games/command_hex/field/command.hpp"
#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/play/moves.hpp"
#include "core/games/command_hex/play/turn.hpp"
#include "core/games/command_hex/words/story.hpp"

namespace adjutant::command_hex {
namespace {

bool is_recent(const State& state, PieceId piece) {
  constexpr int kRecentCombats = 4;
  return state.pieces[piece].last_fought > std::max(0, state.combats - kRecentCombats);
}

Choice piece_choice(const Asking& asking, PieceId piece) {
  Choice choice{.label = asking.name(piece),
                .key = fmt::to_string(asking.setting().counter_number(piece)),
                .piece = piece,
                .cell = asking.now.hex(piece)};
  const Verb verb = asking.answer.verb;
  choice.recent = is_recent(asking.now.state, piece);
  const bool attacks = piece == asking.answer.piece && (verb == Verb::Attack || verb == Verb::JoinGuns);
  if (attacks && !asking.on_map() && !within_orders(asking.now, piece)) {
    const bool right_kind = order_of(asking.now, piece) != kNone;
    choice.warning = right_kind ? "The orders are used up" : "No card orders it";
  }
  if (attacks && asking.question.topic == Topic::Attacks) {
    const Activity& turn = asking.now.piece(piece).turn;
    if (turn.battled || turn.resupplying) choice.warning = turn.battled ? "Has attacked" : "Is resupplying";
    choice.recent = choice.recent && !turn.battled;
  }
  if (asking.question.topic == Topic::Orders && asking.now.is_attached(piece)) choice.detail = "To leave his unit";
  if (asking.question.topic == Topic::Orders && waits_to_reload(asking.now, piece)) choice.detail = "Would not reload";
  if (verb == Verb::Station && asking.now.piece(piece).is_stationed(asking.answer.value)) choice.detail = "Has left it";
  if (verb == Verb::JoinGuns && asking.on_map())
    choice.detail =
        "+" +
        dice_phrase(count_dice(asking.now, {.striker = piece, .target = asking.question.object, .joins = true}).dice());
  return choice;
}

Choice target_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  Choice choice = piece_choice(asking, answer.target);
  choice.hostile = true;
  if (asking.on_map()) {
    Battlefield field(asking.now);
    const Blow blow{
        .striker = answer.piece, .target = answer.target, .bonus = asking.question.topic == Topic::BonusAttack};
    const CombatFrame combat{.attacker = answer.piece, .target = answer.target, .bonus = blow.bonus};
    const Volley volley = count_attack(field, combat);
    choice.detail = attack_bar(asking.now, blow) == Bar::None ? "With guns" : "With a card";
    if (may_caracole(asking.now, answer.piece, answer.target)) choice.detail = "Caracole only";
    if (volley.barred() == nullptr) {
      choice.detail = asking.setting().options.story ? capitalised(chance_phrase(asking.now, combat, volley))
                                                     : dice_phrase(volley.dice());
    }
  } else if (asking.setting().is_leader(answer.target)) {
    choice.detail = "If alone";
  }
  return choice;
}

std::string cost_of_move(const Asking& asking) {
  const Situation& now = asking.now;
  const PieceId piece = asking.answer.piece;
  if (now.setting.is_leader(piece) || combat_allowed(now, piece) == Combat::None || now.piece(piece).turn.battled)
    return {};
  if (now.is_garrison(now.state.unit_at[asking.answer.hex])) return "Replaces the garrison";
  const March march = march_to(now, piece, asking.answer.hex);
  if (march.too_far || now.setting.ground(asking.answer.hex).bars_battle_on_entry(now.type_id(piece)))
    return "Cannot fight this turn";
  const bool may_still_change = march.end.steps <= now.type(piece).move_before_change;
  return may_change(now, piece) && now.is(piece, Trait::Mounted) && !may_still_change ? "Too far to dismount" : "";
}

Choice cell_choice(const Asking& asking) {
  const Hex hex = asking.answer.hex;
  Choice choice{.label = capitalised(place_name(asking.setting(), hex)), .cell = hex};
  if (asking.question.topic == Topic::Moves) choice.detail = cost_of_move(asking);
  if (asking.question.topic == Topic::Attacks && !asking.now.piece(asking.answer.piece).turn.battled)
    choice.detail = "Goes back without firing";
  if (asking.question.topic == Topic::Flight) choice.detail = gauntlet_detail(asking);
  choice.lesser = !choice.detail.empty();
  return choice;
}

Choice card_choice(const Asking& asking) {
  const Answer& answer = asking.answer;
  const Card& card = asking.setting().card(answer.card);
  const Topic topic = asking.question.topic;
  const bool from_hand = topic != Topic::KeepCard && topic != Topic::Copy && topic != Topic::Swap;
  const int holder = answer.verb == Verb::Give ? int{answer.giver} : asking.question.seat;
  const int copies = from_hand ? asking.now.state.cards(card.deck).hands[holder][answer.card] : 1;
  const bool for_the_turn = answer.verb == Verb::Card && (topic == Topic::PlayCard || topic == Topic::SecondCard);
  const bool idle = for_the_turn && orders_nobody(asking.setting(), asking.now.state, answer.card);
  return {.label = card.name,
          .detail = idle ? "Orders nobody now" : (copies > 1 ? fmt::format("You hold {}", copies) : ""),
          .card = scene_card(card),
          .lesser = idle};
}

Choice choice_for(const Asking& asking, const Pick& pick) {
  if (pick.kind == Choice::Kind::Card) return card_choice(asking);
  if (pick.kind == Choice::Kind::Cell) return cell_choice(asking);
  if (pick.kind == Choice::Kind::Button) return button_choice(asking);
  return pick.value == asking.answer.target ? target_choice(asking) : piece_choice(asking, asking.answer.piece);
}

}  // namespace

std::string gauntlet_detail(const Asking& asking) {
  const int dice = asking.on_map() ? flight_to(asking.now, asking.answer.piece, asking.answer.hex).dice : 0;
  return dice > 0 ? fmt::format("Risks {}", dice_phrase(dice)) : "";
}

Choice CommandHex::choice(const Setting& setting, const View& view, const Question& question, const Answer& answer,
                          int depth) {
  const Asking asking{{setting, view.known}, question, answer, depth};
  if (answer.verb == Verb::Tell) return fact_choice(asking);
  Choice choice = choice_for(asking, path(view, question, answer)[depth]);
  if (setting.options.story) retell(asking, choice);
  return choice;
}

}  // namespace adjutant::command_hex
