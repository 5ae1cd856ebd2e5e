// What the cards in play order, in words.

#include "core/games/command_hex/words/asking.hpp"
#include "core/games/command_hex/words/reference.hpp"

namespace adjutant::command_hex {
namespace {

/// For those that have any orders: "on your left", or "2 on your left".
std::vector<std::string> section_phrases(const auto& orders, bool with_figures) {
  std::vector<std::string> places;
  for (int section = 0; section < kSections; ++section) {
    if (orders[section] != 0)
      places.push_back(format_either(with_figures, "{0} {1}", "{1}", orders[section], section_phrase(section)));
  }
  return places;
}

std::string troops_phrase(const Rules& rules, const Card& card, const Play& play) {
  const bool anyone = std::ranges::contains(card.troops.names, "all");
  const auto names = collected(card.troops.names, [&](const std::string& word) { return troop_word(rules, word); });
  std::string troops = anyone ? "units" : listed(names, card.count > 0 ? "or" : "and");
  if (anyone && card.troops.has(kLeaderType)) troops += " or leaders";
  troops += contact_phrase(card);
  if (card.one_section)
    troops += play.section == kNone ? " in one section" : fmt::format(" {}", section_phrase(play.section));
  if (card.count == 1) return fmt::format("1 unit of {}", troops);
  return card.count > 0 ? fmt::format("up to {} {}", card.count, troops) : fmt::format("all your {}", troops);
}

}  // namespace

std::string orders_phrase(const Situation& now, int play_id) {
  const Play& play = now.state.plays[play_id];
  if (play.card == kNone || play.cancelled) return {};
  const Card& card = now.setting.card(play.card);
  if (play.plain && card.effect == Effect::Explode) return "any one unit or leader";
  if (play.plain)
    return card.or_one_unit && !now.state.on_map
               ? fmt::format("{} to march, or any one unit", troops_phrase(now.setting.rules, card, play))
               : "any one unit";
  const std::vector<std::string> places = section_phrases(card.sections, false);
  switch (card.effect) {
    case Effect::Sections:
      return listed(section_phrases(play.slots, true));
    case Effect::SharedSections:
      return fmt::format("{} in all, {}", play.slots[0], listed(places, "or"));
    case Effect::TakeCommand:
      return play.leader == kNone
                 ? format_either(places.size() == 1, "a leader's group {}", "a leader's group", joined(places))
                 : fmt::format("up to {} more units in a group with {}", card.count,
                               piece_name(now.setting, play.leader));
    case Effect::Troops:
      return troops_phrase(now.setting.rules, card, play);
    case Effect::Leaders:
      return "every leader, with any unit that he stays with";
    case Effect::Dice:
      return arms_phrase(now.setting.rules, play.slots);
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

}  // namespace adjutant::command_hex
