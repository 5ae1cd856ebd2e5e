// The questions of a turn, outside combat.

#include "core/napoleonic/field/command.hpp"
#include "core/napoleonic/words/asking.hpp"

namespace adjutant::napoleonic {
namespace {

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

std::string commander_section(const Card& card) {
  if (std::ranges::count(card.sections, 0) != kSections - 1) return {};
  return " " + section_phrase(static_cast<int>(std::ranges::max_element(card.sections) - card.sections.begin()));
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
  const int command = asking.now.state.command.hands[asking.question.seat].size();
  Prompt prompt{.question = "which card do you play?",
                .help = cat("You hold ", counted(command, "card"), ", so your Command is ", command, ".")};
  if (asking.setting().scenario.seats[asking.question.seat].cards_per_turn > 1)
    prompt.help += " You may play two, if one is a section card.";
  return prompt;
}

Prompt orders_prompt(const Asking& asking) {
  const Situation& now = asking.now;
  const std::string orders = orders_phrase(now, asking.play());
  const auto ordered = names_of(now, [&](PieceId piece) { return now.piece(piece).turn.order == asking.play(); });
  if (!ordered.empty())
    return {.question = "who else gets an order?",
            .help = cat("You may order ", orders, ". So far: ", listed(ordered), ".")};
  const bool another_card = asking.play() + 1 < now.state.plays.size();
  return {.question = cat("order ", orders, "."),
          .help = another_card ? cat("Tap each one for ", asking.card_in_play().name, ". Your other card comes next.")
                               : "Tap each one. A leader goes with his unit, unless you give him an order of his own."};
}

/// What a player needs to be told of a card that is more than a count of orders.
std::string table_reminder(const Situation& now, const Play& play) {
  if (play.card == kNone || now.has_effect(play, Effect::Sections) || now.has_effect(play, Effect::FirstStrike))
    return {};
  const Card& card = now.setting.card(play.card);
  if (play.plain && !card.or_one_unit)
    return cat("You have none of the troops that ", card.name, " names, so it gives no benefit.");
  return now.state.plays.size() > 1 ? cat(card.name, ": ", card.text) : card.text;
}

Prompt table_turn_prompt(const Asking& asking) {
  const Situation& now = asking.now;
  const auto& plays = now.state.plays;
  const std::string orders = orders_phrase(now);
  if (std::ranges::any_of(now.state.pieces, [](const Piece& piece) { return piece.turn.battled; })) {
    return {.question = "who attacks next?", .help = cat("This turn you may order ", orders, ".")};
  }
  Prompt prompt;
  for (const Play& play : plays) prompt.help = joined({prompt.help, table_reminder(now, play)}, " ");
  const bool moves = std::ranges::any_of(plays, [&](const Play& play) {
    return play.gives_orders()
               ? play.plain || !std::ranges::contains(now.setting.card(play.card).moves, 0, &MoveRule::move)
               : now.has_effect(play, Effect::Rally);
  });
  if (orders != "nobody") {
    prompt.question = cat("order ", orders, moves ? ", and make your moves" : "", ". Who attacks?");
  } else if (now.has_effect(plays[0], Effect::Relocate)) {
    prompt.question = "send one unit of either side back to its baseline.";
  } else {
    prompt.question = cat(card_name(now.setting, plays[0].played), " orders nobody this turn.");
  }
  return prompt;
}

Prompt attacks_prompt(const Asking& asking) {
  if (asking.depth > 0 && asking.answer.verb == Verb::Move)
    return {.question = cat("where do ", asking.name(asking.answer.piece), " go now?"),
            .help = "Tap a marked hex.",
            .subject = asking.answer.piece};
  if (asking.frame<AttacksFrame>().closing || (asking.on_map() && !asking.offers(Verb::Attack)))
    return {.question = "anything more, before the turn ends?"};
  if (asking.depth > 0)
    return {.question = cat("whom do ", asking.name(asking.answer.piece), " attack?"),
            .help = asking.on_map() ? "Tap a marked enemy." : "",
            .subject = asking.answer.piece};
  if (!asking.on_map()) return table_turn_prompt(asking);
  return {.question = "who attacks?", .help = "Tap a marked unit, then its target."};
}

Prompt moves_prompt(const Asking& asking) {
  const auto stranded = [&](PieceId piece) {
    return asking.now.piece(piece).turn.ordered && asking.now.is_stranded(piece);
  };
  if (asking.depth == 0 && !asking.offers(Verb::Done))
    return {.question = "make your moves.",
            .help = cat(listed(names_of(asking.now, stranded)), " must leave the ally's unit.")};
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

Prompt conference_prompt(const Asking& asking) {
  const State& state = asking.now.state;
  std::vector<std::string> lines;
  for (int seat = 0; seat < asking.setting().seats(); ++seat) {
    if (asking.setting().seat_sides[seat] != asking.now.active_side()) continue;
    lines.push_back(cat(seat_name(asking.setting(), seat), " hold ", state.command.hands[seat].size(), " Command and ",
                        state.tactician.hands[seat].size(), " Tactician cards."));
  }
  lines.push_back(cat("A giver must keep ", counted(asking.setting().scenario.conference_keeps, "Command card"), "."));
  return {.question = "confer with your ally. Do any cards change hands?", .help = joined(lines, " ")};
}

Prompt rally_prompt(const Asking& asking) {
  const int arm = static_cast<int>(asking.setting().type(asking.answer.piece).arm);
  return {.question = cat("which ", kArmNames[arm], " unit gets a block back?"),
          .help = cat(counted(asking.frame<RallyFrame>().blocks[arm], "block"),
                      " to give. A unit that gains one is ordered.")};
}

}  // namespace

std::string orders_phrase(const Situation& now, int play_id) {
  const Play& play = now.state.plays[play_id];
  if (play.card == kNone) return {};
  const Card& card = now.setting.card(play.card);
  if (play.plain)
    return card.or_one_unit && !now.state.on_map ? cat(troops_phrase(card, play), " to march, or any one unit")
                                                 : "any one unit";
  switch (card.effect) {
    case Effect::Sections:
      return sections_phrase(play);
    case Effect::TakeCommand:
      return play.leader == kNone
                 ? cat("a leader's group", commander_section(card))
                 : cat("up to ", card.count, " more units in a group with ", piece_name(now.setting, play.leader));
    case Effect::Troops:
      return troops_phrase(card, play);
    case Effect::Leaders:
      return "every leader, with any unit that he stays with";
    case Effect::Dice:
      return arms_phrase({play.slots[0], play.slots[1], play.slots[2], play.slots[3]});
    case Effect::Rally:
      return listed(names_of(now, [&](PieceId unit) { return now.piece(unit).turn.order == play_id; }));
    default:
      return {};
  }
}

std::string orders_phrase(const Situation& now) {
  std::string phrase;
  for (const int play : ids<int>(now.state.plays.size()))
    phrase = joined({phrase, orders_phrase(now, play)}, ", plus ");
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
    case Topic::SecondCard:
      return {.question = "do you play a second card?", .help = "Their orders add up, but no unit takes two."};
    case Topic::Setup:
      if (asking.depth > 0) return moves_prompt(asking);
      return {.question = "adjust any starting position.",
              .help = cat("By agreement, a piece of either side may start up to ",
                          hexes_phrase(asking.setting().scenario.adjust_start),
                          " from its place, but not next to the enemy.")};
    case Topic::Copy:
      return {.question = "which card does your Counter-Attack copy?", .help = "Left and right are already exchanged."};
    case Topic::TakeCommand:
      return {.question = "which leader takes command?", .help = asking.card_in_play().text};
    case Topic::TacticMove:
      return {.question = cat("where ", asking.setting().is_leader(asking.question.subject) ? "does " : "do ",
                              asking.subject(), " go?"),
              .help = "Tap a marked hex."};
    case Topic::Swap:
      return {.question = "which discard do you take?", .help = "It can be played from the next turn."};
    case Topic::Conference:
      return conference_prompt(asking);
    case Topic::Section:
      return {.question = "which section do you order?", .help = asking.card_in_play().text};
    case Topic::CardUse:
      return {.question = cat("how do you use ", asking.card_in_play().name, "?"), .help = asking.card_in_play().text};
    case Topic::Rally:
      return rally_prompt(asking);
    case Topic::Relocate:
      return {.question = "which unit is sent back?", .help = asking.card_in_play().text};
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
