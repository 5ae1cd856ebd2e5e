// The questions of a turn, outside combat.

#include "core/napoleonic/field/command.hpp"
#include "core/napoleonic/words/asking.hpp"

namespace adjutant::napoleonic {
namespace {

const Card& card_in_play(const Situation& now) { return now.setting.rules.cards[now.state.play.card]; }

std::vector<std::string> names_of(const Situation& now, auto predicate) {
  std::vector<std::string> names;
  for (const PieceId piece : now.state.piece_ids()) {
    if (now.piece(piece).in_play() && predicate(piece)) names.push_back(piece_name(now.setting, piece));
  }
  return names;
}

std::string sections_phrase(const Play& play) {
  std::vector<std::string> parts;
  for (int section = 0; section < kSections; ++section) {
    if (play.slots[section] > 0) parts.push_back(cat(play.slots[section], " ", section_phrase(section)));
  }
  return listed(parts);
}

std::string troops_phrase(const Card& card, const Play& play) {
  const bool anyone = std::ranges::contains(card.troops.names, "all");
  std::string troops = anyone ? "units" : replaced(listed(card.troops.names, card.count > 0 ? "or" : "and"), "-", " ");
  if (anyone && card.troops.has(kLeaderType)) troops += " or leaders";
  if (card.contact != Contact::Any)
    troops += card.contact == Contact::Touching ? " next to the enemy" : " not next to the enemy";
  if (card.one_section) troops += play.section == kNone ? " in one section" : " " + section_phrase(play.section);
  return card.count > 0 ? cat("up to ", card.count, " ", troops) : cat("all your ", troops);
}

Prompt objectives_prompt(const Asking& asking) {
  const Setting& setting = asking.setting();
  if (asking.depth > 0)
    return {.question = cat("which unit holds ", objective_name(setting, asking.answer.value), "?")};
  std::vector<std::string> lines;
  for (int objective = 0; objective < std::ssize(setting.objectives); ++objective) {
    if (setting.objectives[objective].side != asking.now.active_side()) continue;
    std::vector<std::string> holders;
    for (const auto& holder : asking.frame<ObjectivesFrame>().holders) {
      if (holder.objective == objective) holders.push_back(asking.name(holder.unit));
    }
    lines.push_back(cat(capitalised(objective_name(setting, objective)), ": ",
                        holders.empty() ? "not yours" : "held by " + listed(holders), "."));
  }
  return {.question = "have you taken or left an objective?", .help = joined(lines, " ")};
}

Prompt card_prompt(const Asking& asking) {
  Prompt prompt{.question = "which card do you play?"};
  const int command = asking.now.state.hands[asking.question.seat].size();
  prompt.help = cat("You hold ", counted(command, "card"), ", so your Command is ", command, ".");
  return prompt;
}

Prompt orders_prompt(const Asking& asking) {
  const auto ordered = names_of(asking.now, [&](PieceId piece) { return asking.now.piece(piece).turn.ordered; });
  if (!ordered.empty())
    return {.question = "who else gets an order?",
            .help = cat("The card orders ", orders_phrase(asking.now), ". So far: ", listed(ordered), ".")};
  return {.question = cat("order ", orders_phrase(asking.now), "."),
          .help = "Tap each one. A leader goes with his unit, unless you give him an order of his own."};
}

Prompt table_turn_prompt(const Asking& asking) {
  const Situation& now = asking.now;
  const Card& card = card_in_play(now);
  if (std::ranges::any_of(now.state.pieces, [](const Piece& piece) { return piece.turn.battled; })) {
    return {.question = "who attacks next?", .help = cat(card.name, " orders ", orders_phrase(now), ".")};
  }
  if (card.effect == Effect::Relocate)
    return {.question = "send one unit of either side back to its baseline.", .help = card.text};
  const bool moves = !std::ranges::contains(card.moves, 0, &MoveRule::move) || now.state.play.plain;
  Prompt prompt{.question = cat("order ", orders_phrase(now), moves ? ", and make your moves" : "", ". Who attacks?")};
  if (card.effect != Effect::Sections) prompt.help = card.text;
  if (now.state.play.plain) {
    prompt.question = "order any one unit, and move it. Who attacks?";
    if (card.or_one_unit) prompt.question = "make your moves. Does anyone attack?";
    if (!card.or_one_unit)
      prompt.help = cat("You have none of the troops that ", card.name, " names, so it gives no benefit.");
  }
  if (orders_phrase(now) == "nobody") prompt.question = cat(card.name, " orders nobody this turn.");
  return prompt;
}

Prompt attacks_prompt(const Asking& asking) {
  if (asking.depth > 0)
    return {.question = cat("whom do ", asking.name(asking.answer.piece), " attack?"),
            .help = asking.on_map() ? "Tap a marked enemy." : "",
            .subject = asking.answer.piece};
  if (!asking.on_map()) return table_turn_prompt(asking);
  return {.question = "who attacks?", .help = "Tap a marked unit, then its target."};
}

Prompt moves_prompt(const Asking& asking) {
  if (asking.depth == 0)
    return {.question = "make your moves.",
            .help = "Tap an ordered piece, then where it goes. All moves come before any attack."};
  const PieceId piece = asking.answer.piece;
  if (asking.now.piece(piece).square)
    return {.question = cat("do ", asking.name(piece), " leave square?"), .subject = piece};
  return {.question = cat("where ", asking.setting().is_leader(piece) ? "does " : "do ", asking.name(piece), " go?"),
          .help = "Tap a marked hex.",
          .subject = piece};
}

Prompt rally_prompt(const Asking& asking) {
  const int arm = static_cast<int>(asking.setting().type(asking.answer.piece).arm);
  return {.question = cat("which ", kArmNames[arm], " unit gets a block back?"),
          .help = cat(counted(asking.frame<RallyFrame>().blocks[arm], "block"),
                      " to give. A unit that gains one is ordered.")};
}

}  // namespace

std::string orders_phrase(const Situation& now) {
  const Play& play = now.state.play;
  const Card& card = card_in_play(now);
  std::string phrase;
  if (play.plain) return "any one unit";
  if (card.effect == Effect::Leaders) return "every leader, with any unit that he stays with";
  if (card.effect == Effect::Troops) return troops_phrase(card, play);
  if (card.effect == Effect::Sections) phrase = sections_phrase(play);
  if (card.effect == Effect::Dice) phrase = arms_phrase({play.slots[0], play.slots[1], play.slots[2], play.slots[3]});
  if (card.effect == Effect::Rally) {
    phrase = listed(names_of(now, [&](PieceId unit) { return now.piece(unit).turn.ordered; }));
  }
  return phrase.empty() ? "nobody" : phrase;
}

Prompt turn_prompt(const Asking& asking) {
  switch (asking.question.topic) {
    case Topic::KeepCard:
      return {.question = "which card do you keep?", .help = "What you do not keep is discarded, face up."};
    case Topic::Objectives:
      return objectives_prompt(asking);
    case Topic::PlayCard:
      return card_prompt(asking);
    case Topic::Section:
      return {.question = "which section do you order?", .help = card_in_play(asking.now).text};
    case Topic::CardUse:
      return {.question = cat("how do you use ", card_in_play(asking.now).name, "?"),
              .help = card_in_play(asking.now).text};
    case Topic::Rally:
      return rally_prompt(asking);
    case Topic::Relocate:
      return {.question = "which unit is sent back?", .help = card_in_play(asking.now).text};
    case Topic::RelocateTo:
      return {.question = cat("where do ", asking.subject(), " go for supplies?"), .help = "Tap a marked hex."};
    case Topic::Orders:
      return orders_prompt(asking);
    case Topic::Moves:
      return moves_prompt(asking);
    default:
      return attacks_prompt(asking);
  }
}

}  // namespace adjutant::napoleonic
