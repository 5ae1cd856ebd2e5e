// The questions of a turn, outside combat.

#include "core/games/command_hex/play/moves.hpp"
#include "core/games/command_hex/words/asking.hpp"

namespace adjutant::command_hex {
namespace {

Prompt objectives_prompt(const Asking& asking) {
  const Setting& setting = asking.setting();
  if (asking.depth > 0)
    return {.question = fmt::format("which unit holds {}?", objective_name(setting, asking.answer.value))};
  std::vector<std::string> lines;
  for (int objective = 0; objective < std::ssize(setting.objectives); ++objective) {
    if (setting.objectives[objective].side != asking.now.active_side()) continue;
    std::vector<std::string> holders;
    for (const auto& holder : asking.frame<ObjectivesFrame>().holders) {
      if (holder.objective == objective) holders.push_back(asking.name(holder.unit));
    }
    lines.push_back(fmt::format("{}: {}.", capitalised(objective_name(setting, objective)),
                                holders.empty() ? "not yours" : fmt::format("held by {}", listed(holders))));
  }
  for (int award = 0; award < std::ssize(setting.awards); ++award) {
    if (setting.awards[award].kind != ObjectiveKind::Hold) continue;
    const auto there = names_of(asking.now, [&](PieceId unit) { return asking.now.piece(unit).is_stationed(award); });
    lines.push_back(fmt::format("On {}: {}.", setting.awards[award].name, there.empty() ? "nobody" : listed(there)));
  }
  return {.question = std::string(setting.awards.empty() ? "have you taken or left an objective?"
                                                         : "has anybody taken or left an objective?"),
          .help = joined(lines, " ")};
}

Prompt card_prompt(const Asking& asking) {
  const int command = asking.now.state.command.hands[asking.question.seat].size();
  Prompt prompt{.question = "which card do you play?", .help = "A card orders some of your units to move and fight."};
  const auto orders_by_hand = [&](const Answer& option) {
    return option.verb == Verb::Card &&
           std::ranges::contains(asking.setting().card(option.card).sections, Card::kCommand);
  };
  if (std::ranges::any_of(asking.question.options, orders_by_hand))
    prompt.help += fmt::format(" C stands for {}, the cards that you hold.", command);
  if (asking.now.state.counters[asking.question.seat].pledged != kNone && asking.question.options.size() == 1)
    prompt.help += " You must open with the card that you showed.";
  if (asking.setting().scenario.seats[asking.question.seat].cards_per_turn > 1)
    prompt.help += " You may play two, if one is a section card.";
  return prompt;
}

/// Why a card gives one plain order, when that was not the player's choice.
std::string fallback_note(const Situation& now, const Play& play) {
  if (!play.plain) return {};
  const Card& card = now.setting.card(play.card);
  if (card.effect == Effect::Explode) return "The enemy has no guns to explode.";
  return card.fallback ? fmt::format("You have none of the troops that {} names, so it gives no benefit.", card.name)
                       : "";
}

Prompt orders_prompt(const Asking& asking) {
  const Situation& now = asking.now;
  const std::string orders = orders_phrase(now, asking.play());
  const auto ordered = names_of(now, [&](PieceId piece) { return now.piece(piece).turn.order == asking.play(); });
  if (!ordered.empty())
    return {.question = "who else gets an order?",
            .help = fmt::format("You may order {}. So far: {}.", orders, listed(ordered))};
  if (const std::string note = fallback_note(now, now.state.plays[asking.play()]); !note.empty())
    return {.question = fmt::format("order {}.", orders), .help = note};
  const bool another_card = asking.play() + 1 < now.state.plays.size();
  return {.question = fmt::format("order {}.", orders),
          .help = another_card
                      ? fmt::format("Tap each one for {}. Your other card comes next.", asking.card_in_play().name)
                      : "Tap each one. A leader goes with his unit, unless you give him an order of his own."};
}

/// What a player needs to be told of a card that is more than a count of orders.
std::string table_reminder(const Situation& now, const Play& play) {
  if (play.card == kNone || play.cancelled) return {};
  const Card& card = now.setting.card(play.card);
  if (card.effect == Effect::Sections || card.effect == Effect::SharedSections || card.is_reaction()) return {};
  if (card.effect == Effect::Explode || (play.plain && card.fallback)) return fallback_note(now, play);
  return now.state.plays.size() > 1 ? fmt::format("{}: {}", card.name, card.text) : card.text;
}

Prompt table_turn_prompt(const Asking& asking) {
  const Situation& now = asking.now;
  const auto& plays = now.state.plays;
  const std::string orders = orders_phrase(now);
  if (std::ranges::any_of(now.state.pieces, [](const Piece& piece) { return piece.turn.battled; })) {
    return {.question = "who attacks next?", .help = fmt::format("This turn you may order {}.", orders)};
  }
  Prompt prompt;
  for (const Play& play : plays) prompt.help = joined({prompt.help, table_reminder(now, play)}, " ");
  if (const std::string effects = weather_effects(now.setting, now.weather()); !effects.empty())
    prompt.help = joined({prompt.help, fmt::format("{}.", now.weather().name), effects}, " ");
  const bool moves = std::ranges::any_of(plays, [&](const Play& play) {
    return play.gives_orders()
               ? play.plain || !std::ranges::contains(now.setting.card(play.card).moves, 0, &MoveRule::move)
               : now.has_effect(play, Effect::Rally);
  });
  if (orders != "nobody") {
    prompt.question =
        format_either(moves, "order {}, and make your moves. Who attacks?", "order {}. Who attacks?", orders);
  } else if (now.has_effect(plays[0], Effect::Relocate)) {
    prompt.question = "send one unit of either side back to its baseline.";
  } else {
    prompt.question = fmt::format("{} orders nobody this turn.", card_name(now.setting, plays[0].played));
  }
  return prompt;
}

Prompt attacks_prompt(const Asking& asking) {
  if (asking.depth > 0 && asking.answer.verb == Verb::Move)
    return {.question = fmt::format("where do {} go now?", asking.name(asking.answer.piece)),
            .help = "Tap a marked hex.",
            .subject = asking.answer.piece};
  if (asking.frame<AttacksFrame>().closing || (asking.on_map() && !asking.offers(Verb::Attack)))
    return {.question = "anything more, before the turn ends?"};
  if (asking.depth > 0)
    return {.question = format_either(asking.setting().options.story, "who do {} attack?", "whom do {} attack?",
                                      asking.name(asking.answer.piece)),
            .help = asking.on_map() ? "Tap a marked enemy." : "",
            .subject = asking.answer.piece};
  if (!asking.on_map()) return table_turn_prompt(asking);
  return {.question = "who attacks?", .help = "Tap a marked unit, then its target."};
}

Prompt moves_prompt(const Asking& asking) {
  const auto stranded = [&](PieceId piece) {
    return asking.now.piece(piece).turn.ordered && asking.now.is_stranded(piece);
  };
  const auto* moves = asking.now.state.find<MovesFrame>();
  if (asking.depth == 0 && moves != nullptr && moves->only != kNone)
    return {.question = fmt::format("{} may move again.", asking.name(moves->only)),
            .help = "Tap them, then where they go."};
  if (asking.depth == 0 && !asking.offers(Verb::Done))
    return {.question = "make your moves.",
            .help = fmt::format("{} must leave the ally's unit.", listed(names_of(asking.now, stranded)))};
  if (asking.depth == 0)
    return {.question = "make your moves.",
            .help = "Tap an ordered piece, then where it goes. All moves come before any attack."};
  const PieceId piece = asking.answer.piece;
  if (asking.now.piece(piece).square)
    return {.question = fmt::format("do {} {}?", asking.name(piece), asking.setting().word("leave_square")),
            .subject = piece};
  if (may_change(asking.now, piece) && asking.now.piece(piece).turn.move_spent)
    return {.question = fmt::format("do {} {}?", asking.name(piece), change_verb(asking.now, piece)), .subject = piece};
  return {.question = format_either(asking.setting().is_leader(piece), "where does {} go?", "where do {} go?",
                                    asking.name(piece)),
          .help = "Tap a marked hex.",
          .subject = piece};
}

Prompt conference_prompt(const Asking& asking) {
  const State& state = asking.now.state;
  std::vector<std::string> lines;
  for (int seat = 0; seat < asking.setting().seats(); ++seat) {
    if (asking.setting().seat_sides[seat] != asking.now.active_side()) continue;
    lines.push_back(fmt::format("{} hold {} Command and {} Tactician cards.", seat_name(asking.setting(), seat),
                                state.command.hands[seat].size(), state.tactician.hands[seat].size()));
  }
  lines.push_back(
      fmt::format("A giver must keep {}.", counted(asking.setting().scenario.conference_keeps, "Command card")));
  return {.question = "confer with your ally. Do any cards change hands?", .help = joined(lines, " ")};
}

Prompt reload_prompt(const Asking& asking) {
  Prompt prompt{
      .question = "who reloads?",
      .help = std::string(asking.setting().rules.switches.no_reload_in_contact
                              ? "Unloaded foot reloads if it got no order this turn and was not next to an enemy."
                              : "Unloaded foot reloads if it got no order this turn.")};
  for (const Answer& option : asking.question.options) {
    if (option.verb != Verb::Reload || option.value == 0) continue;
    prompt.rows.push_back({asking.name(option.piece), !asking.now.piece(option.piece).turn.reload_overruled});
  }
  return prompt;
}

Prompt caught_prompt(const Asking& asking) {
  if (asking.depth > 0) return {.question = "which unit is caught in the blast?"};
  const auto& caught = asking.frame<BlastFrame>().caught;
  const auto named = names_of(asking.now, [&](PieceId unit) { return caught.contains(unit); });
  return {.question =
              format_either(named.empty(), "is any unit next to {}?", "is any other unit next to {}?", asking.object()),
          .help = fmt::format("Count both sides, but none in buildings, woods or earthworks.{}",
                              named.empty() ? "" : fmt::format(" So far: {}.", listed(named)))};
}

Prompt rally_prompt(const Asking& asking) {
  const ArmId arm = asking.now.type(asking.answer.piece).arm;
  return {.question = fmt::format("which {} unit gets a block back?", asking.setting().rules.arms[arm].name),
          .help = fmt::format("{} to give. A unit that gains one is ordered.",
                              counted(asking.frame<RallyFrame>().blocks[arm], "block"))};
}

}  // namespace

Prompt turn_prompt(const Asking& asking) {
  switch (asking.question.topic) {
    case Topic::KeepCard:
      return {.question = "which card do you keep?", .help = "What you do not keep is discarded, face up."};
    case Topic::Objectives:
      return objectives_prompt(asking);
    case Topic::PlayCard:
      return card_prompt(asking);
    case Topic::SecondCard:
      return {.question = "do you play a second card?", .help = "Their orders add up, but no unit takes two."};
    case Topic::Setup:
      if (asking.depth > 0) return moves_prompt(asking);
      return {.question = "adjust any starting position.",
              .help = fmt::format(
                  "By agreement, a piece of either side may start up to {} from its place, but not next to the enemy.",
                  hexes_phrase(asking.setting().scenario.adjust_start))};
    case Topic::Copy:
      return {.question = "which card does your Counter-Attack copy?", .help = "Left and right are already exchanged."};
    case Topic::TakeCommand:
      return {.question = "which leader takes command?", .help = asking.card_in_play().text};
    case Topic::TacticMove:
      return {.question = format_either(asking.setting().is_leader(asking.question.subject), "where does {} go?",
                                        "where do {} go?", asking.subject()),
              .help = "Tap a marked hex."};
    case Topic::Swap:
      return {.question = "which discard do you take?", .help = "It can be played from the next turn."};
    case Topic::Conference:
      return conference_prompt(asking);
    case Topic::Section:
      return {.question = "which section do you order?", .help = asking.card_in_play().text};
    case Topic::CardUse:
      return {.question = fmt::format("how do you use {}?", asking.card_in_play().name),
              .help = asking.card_in_play().text};
    case Topic::Rally:
      return rally_prompt(asking);
    case Topic::Relocate:
      return {.question = "which unit is sent back?", .help = asking.card_in_play().text};
    case Topic::RelocateTo:
      return {.question = fmt::format("where do {} go for supplies?", asking.subject()), .help = "Tap a marked hex."};
    case Topic::Reload:
      return reload_prompt(asking);
    case Topic::Caught:
      return caught_prompt(asking);
    case Topic::Orders:
      return orders_prompt(asking);
    case Topic::Moves:
      return moves_prompt(asking);
    default:
      return attacks_prompt(asking);
  }
}

}  // namespace adjutant::command_hex
