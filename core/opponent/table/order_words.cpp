#include "core/opponent/table/order_words.hpp"

#include <cmath>

#include "core/base/text.hpp"

namespace adjutant {
namespace {

using Order = TableNotes::Order;

std::string direction_of(const Survey& survey, const Order& order) {
  const Point ahead = survey.forward(survey.side);
  const Point from = survey.centre(order.from);
  const Point to = survey.centre(order.to);
  const double along = (to.x - from.x) * ahead.x + (to.y - from.y) * ahead.y;
  const double aside = (to.y - from.y) * ahead.x - (to.x - from.x) * ahead.y;
  const std::string hand = aside > 0 ? "right" : "left";
  if (std::abs(aside) > 2 * std::abs(along)) return hand;
  const std::string way = along > 0 ? "forward" : "back";
  return std::abs(aside) > 0.7 * std::abs(along) ? fmt::format("{} and {}", way, hand) : way;
}

/// A place, some ground, or failing those whom it is making for.
std::string end_of(const Picture& picture, const Order& order) {
  const Survey& survey = picture.survey;
  const SceneCell& cell = survey.map->cells[order.to];
  const SceneCell& start = survey.map->cells[order.from];
  if (const std::string place = place_name(survey, order.to); !place.empty() && place != place_name(survey, order.from))
    return "to " + place;
  if (cell.art != "clear" && cell.art != start.art) return "to the " + lower_case(cell.ground);
  if (cell.hill && !start.hill) return "on to the high ground";
  const int foe = picture.nearest_foe(survey.side, order.to);
  if (foe == kNone || order.target != kNone) return "";
  const bool closes = survey.apart(order.to, picture.cell(foe)) < survey.apart(order.from, picture.cell(foe));
  return format_either(closes, "towards {}", "clear of {}", survey.units[foe].name);
}

std::string order_phrase(const Picture& picture, const Order& order, const DeedWords& deed) {
  const Survey& survey = picture.survey;
  const std::string action = order.action == kNone ? "" : deed(order);
  if (order.to == kNone || order.to == order.from) return action.empty() ? "turn to face the enemy" : action;
  const auto cells = static_cast<int>(std::lround(survey.apart(order.from, order.to) + 0.2));
  const std::string march =
      joined({fmt::format("{} {}", direction_of(survey, order), survey.distance(cells)), end_of(picture, order),
              survey.gridded ? fmt::format("({})", survey.map->cells[order.to].name) : ""},
             " ");
  if (action.empty()) return march;
  return format_either(order.moves_later && order.target == kNone, "{1}: {0} if they can", "{}, and {}", march, action);
}

}  // namespace

std::string orders_in_words(const Picture& picture, const std::vector<Wing>& wings, std::span<const Order> orders,
                            const DeedWords& deed) {
  const auto named_wing_of = [&](const Order& order) {
    const int place = wing_of(wings, order.unit);
    return place != kNone && wings[place].named ? place : kNone;
  };
  std::vector<std::string> sentences;
  for (int wing = kNone; wing < std::ssize(wings); ++wing) {
    // Units with the same order share it.
    std::vector<std::pair<std::string, std::vector<std::string>>> phrases;
    for (const Order& order : orders) {
      if (named_wing_of(order) != wing) continue;
      const std::string phrase = order_phrase(picture, order, deed);
      auto same = std::ranges::find(phrases, phrase, [](const auto& each) { return each.first; });
      if (same == phrases.end()) same = phrases.insert(same, {phrase, {}});
      const std::string& name = picture.survey.units[order.unit].name;
      same->second.push_back(wing != kNone && name == wings[wing].name ? "in person" : name);
    }
    const std::vector<std::string> parts =
        collected(phrases, [](const auto& each) { return fmt::format("{}, {}", listed(each.second), each.first); });
    if (wing == kNone) {
      for (const std::string& part : parts) sentences.push_back(capitalised(part) + ".");
    } else if (!parts.empty()) {
      sentences.push_back(fmt::format("{}: {}.", capitalised(wings[wing].name), joined(parts, "; ")));
    }
  }
  return joined(sentences, " ");
}

}  // namespace adjutant
