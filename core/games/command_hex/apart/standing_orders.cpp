// The choices that fall to a seat in another's turn.

#include "core/games/command_hex/game.hpp"

namespace adjutant::command_hex {
namespace {

std::vector<int> units_of(const Setting& setting, int seat, auto fits) {
  std::vector<int> units;
  for (int unit = 0; const Member& member : setting.roster) {
    if (member.seat == seat && !member.leader && !member.spare && fits(member.type)) units.push_back(unit);
    ++unit;
  }
  return units;
}

/// Keeps the options that fit, unless none does.
void prefer(Question& question, auto fits) {
  if (std::ranges::any_of(question.options, fits)) std::erase_if(question.options, std::not_fn(fits));
}

/// An order of always or never. False if the player is to be asked.
bool obey_on(Verb verb, std::string_view order, Question& question) {
  if (!std::ranges::contains(question.options, verb, &Answer::verb)) return true;
  if (order == "always" || order == "never")
    prefer(question, [&](const Answer& option) { return (option.verb == verb) == (order == "always"); });
  return order != kAskMe;
}

void obey_on_flags(std::string_view order, Question& question) {
  const int most = question.options.front().value;
  if (order == "all") prefer(question, [&](const Answer& option) { return option.value == most; });
  if (order == "none") prefer(question, [](const Answer& option) { return option.value == 0; });
}

/// Left and right are the army's own, as it faces the enemy.
void obey_on_retreat(const Setting& setting, std::string_view order, Question& question) {
  if (question.topic != Topic::Retreat || (order != "left" && order != "right")) return;
  const bool at_top = setting.baseline(setting.seat_sides[question.seat]) == 0;
  const auto across = [&](const Answer& option) {
    return ((order == "left") == at_top ? 1 : -1) * setting.board.x(option.hex);
  };
  const int furthest = across(*std::ranges::max_element(question.options, {}, across));
  prefer(question, [&](const Answer& option) { return across(option) == furthest; });
}

}  // namespace

std::vector<OrderKind> CommandHex::order_kinds(const Setting& setting, int seat) {
  const auto able_to = [&](Trait trait) {
    return units_of(setting, seat, [&](TypeId type) { return setting.rules.is(type, trait); });
  };
  const std::vector<int> all = units_of(setting, seat, [](TypeId /*type*/) { return true; });
  const auto always_or_never = order_values({{"always", "Always"}, {"never", "Never"}});
  std::vector<OrderKind> kinds;
  if (const auto units = able_to(Trait::FormsSquare); !units.empty())
    kinds.push_back({"square", capitalised(setting.word("form_square")), "When horse charge.", always_or_never, units});
  if (const auto units = able_to(Trait::Retires); !units.empty())
    kinds.push_back({"retire", "Retire and reform", "When foot attack.", always_or_never, units});
  kinds.push_back({"flags", "Ignore flags", "Where the rules let a unit.",
                   order_values({{"all", "All it may"}, {"none", "None"}}), all});
  kinds.push_back({"retreat", "Retreat", "Left and right are as you face the enemy.",
                   order_values({{"left", "To the left"}, {"right", "To the right"}}), all});
  if (setting.scenario.seats[seat].guerrillas != kNone)
    kinds.push_back({"guerrillas", "Send guerrillas", "When the enemy plays his card.", always_or_never});
  if (std::ranges::any_of(setting.rules.cards, [](const Card& card) {
        return card.copies > 0 && (card.is_reaction() || card.deck == Deck::Tactician);
      })) {
    kinds.push_back({"cards",
                     "Reaction cards",
                     "Asking costs a letter whenever you might hold one, or it would show when you do.",
                     {{"armed", "Armed ones only"}, {std::string(kAskMe), "Ask me"}}});
  }
  return kinds;
}

bool CommandHex::obey(const Setting& setting, const State& state, const StandingOrders& orders, Question& question) {
  if (question.seat == state.seat || state.turn == 0) return false;
  const auto order = [&](std::string_view kind) { return orders.value(kind, question.subject); };
  const auto is_card = [](const Answer& option) { return option.verb == Verb::Tactic; };
  if (order("cards") == kAskMe && std::ranges::any_of(question.options, is_card)) return false;
  std::vector<Answer> armed = question.options;
  std::erase_if(armed, [&](const Answer& option) {
    return !is_card(option) || !orders.arms(question.seat, setting.card(option.card).id, option.piece);
  });
  std::erase_if(question.options, is_card);
  const bool has_choice = question.options.size() > 1;
  switch (question.topic) {
    case Topic::React:
      if (!obey_on(Verb::FormSquare, order("square"), question) || !obey_on(Verb::Retire, order("retire"), question))
        return false;
      break;
    case Topic::IgnoreFlags:
      if (has_choice && order("flags") == kAskMe) return false;
      obey_on_flags(order("flags"), question);
      break;
    case Topic::Retreat:
    case Topic::Flight:
    case Topic::Withdraw:
    case Topic::RelocateTo:
      if (has_choice && order("retreat") == kAskMe) return false;
      obey_on_retreat(setting, order("retreat"), question);
      break;
    case Topic::Guerrillas:
      return obey_on(Verb::SendGuerrillas, order("guerrillas"), question);
    case Topic::BattleBack:
    case Topic::BreakSquare:
      break;
    default:
      return false;
  }
  if (!armed.empty()) question.options = {armed.front()};
  return true;
}

}  // namespace adjutant::command_hex
