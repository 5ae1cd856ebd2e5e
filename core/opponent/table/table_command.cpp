#include "core/opponent/table/table_command.hpp"

#include <cmath>

#include "core/base/text.hpp"

namespace adjutant {
namespace {

using Order = TableNotes::Order;
using Status = Order::Status;

/// For one unit in one go, with the first.
constexpr int kMostOrders = 3;

void make_move(Picture& picture, const Order& order) {
  if (order.to == kNone) return;
  TableNotes::Guess& guess = picture.notes.guesses[order.unit];
  guess.moved = static_cast<int>(std::lround(picture.survey.apart(order.from, order.to)));
  guess.moved_in = picture.survey.go;
  guess.facing = order.facing == kNone ? guess.facing : order.facing;
  // It is told where to end, wherever it was.
  guess.doubt = order.moves_later ? 1 : 0;
  picture.put(order.unit, order.to);
}

Dispatch issue(Draft& draft, const std::vector<Wing>& wings, const DeedWords& deed) {
  Picture& picture = draft.picture;
  TableNotes& notes = picture.notes;
  for (const Order& order : draft.orders) {
    if (!order.moves_later) make_move(picture, order);
  }
  notes.orders.append_range(draft.orders);
  notes.go = picture.survey.go;
  notes.curious = false;
  const std::string words = orders_in_words(picture, wings, draft.orders, deed);
  return {notes, words.empty() ? "" : fmt::format("{}: orders. {}", picture.survey.side_name, words)};
}

/// The unit stays where it was, and its target is taken to be further off than was thought.
Dispatch refuse(Picture picture, int place) {
  const Order order = picture.notes.orders[place];
  std::vector<TableNotes::Guess>& guesses = picture.notes.guesses;
  const bool fighting = picture.has_fought();
  picture.notes.orders[place].status = Status::Refused;
  const bool attacks = order.target != kNone && picture.survey.units[order.target].side != picture.survey.side;
  // If the target was surely there, the unit may not be where it is thought to be.
  const bool own_fault = attacks && guesses[order.target].doubt == 0;
  if (attacks) picture.fell_back(order.target, 1, order.unit);
  if (order.to != kNone && !order.moves_later && !fighting) {
    picture.put(order.unit, order.from);
    guesses[order.unit].moved = 0;
  }
  if (own_fault || (!attacks && (order.to == kNone || !picture.found_pinned(order.unit))))
    guesses[order.unit].doubt = std::max(guesses[order.unit].doubt, 1);
  return {picture.notes,
          fmt::format("{}: the order cannot be carried out.", capitalised(picture.survey.units[order.unit].name))};
}

}  // namespace

TableCommand::TableCommand(Survey survey, const Briefing& briefing)
    : picture(std::move(survey), briefing), wings_(wings_of(picture.survey)) {
  if (!wings_.empty()) review_plan(picture, wings_, briefing.player, briefing.generator);
}

void TableCommand::entered(int unit, int action, int target) {
  for (Order& order : picture.notes.orders) {
    if (!has_orders() || order.unit != unit || order.status != Status::Given || order.action == kNone) continue;
    order.status = Status::Done;
    if (order.moves_later && order.target != kNone && order.action == action && order.target == target)
      make_move(picture, order);
    return;
  }
}

void TableCommand::marched(int unit) {
  for (Order& order : picture.notes.orders) {
    if (order.unit == unit && order.status == Status::Done && order.moves_later && order.target == kNone)
      make_move(picture, order);
  }
}

std::optional<Counsel> TableCommand::enquire() const {
  const int unit = picture.notes.curious && picture.notes.asked < kMostEnquiries ? picture.most_in_doubt() : kNone;
  return unit == kNone ? std::nullopt : std::optional(ask_place(unit));
}

Counsel TableCommand::ask_place(int unit) const {
  const Survey& survey = picture.survey;
  const auto known = std::make_shared<const Picture>(picture);
  const auto reply = [&](Choice choice, int cell) {
    const auto noted = [known, unit, cell] {
      Picture told = *known;
      told.told(unit, cell);
      return Dispatch{told.notes, format_either(cell == kNone, "{}: gone.", "{}: seen at {}.",
                                                capitalised(told.survey.units[unit].name),
                                                cell == kNone ? "" : told.survey.map->cells[cell].name)};
    };
    return Enquiry::Reply{.choice = std::move(choice), .noted = noted};
  };
  Enquiry enquiry{.question = fmt::format("where are {}?", survey.units[unit].name),
                  .help = "This is the computer's picture of your table. Tap roughly where they stand.",
                  .replies = {reply({.label = "As shown", .key = "Enter", .primary = true}, picture.cell(unit))},
                  .sought = unit,
                  .subject = survey.counts_heads ? kNone : survey.units[unit].piece};
  if (survey.counts_heads) enquiry.replies.push_back(reply({.label = "They are gone"}, kNone));
  for (int cell = 0; const SceneCell& shown : survey.map->cells) {
    if (cell != picture.cell(unit) && !shown.border && (!survey.may_stand || survey.may_stand(unit, cell)))
      enquiry.replies.push_back(reply({.kind = Choice::Kind::Cell, .label = shown.name, .cell = cell}, cell));
    ++cell;
  }
  return {.enquiry = std::move(enquiry), .sketch = picture.sketch()};
}

Counsel TableCommand::draft(const Drill& drill, int unit) const {
  struct Work {
    Draft draft;
    std::function<bool()> step;
  };
  const auto work = std::make_shared<Work>(Draft(picture, wings_, unit));
  int given = 0;
  for (Order& order : work->draft.picture.notes.orders) {
    if (order.unit != unit) continue;
    ++given;
    if (order.status == Status::Refused ||
        (order.status == Status::Given && order.action != kNone && drill.option(order) == kNone))
      order.status = Status::Replaced;
  }
  const bool gives_up = given >= kMostOrders;
  return {.drafting = [work, gives_up, drill, wings = wings_]() -> std::optional<Dispatch> {
    Draft& draft = work->draft;
    if (!gives_up && !work->step) work->step = drill.rehearse(draft);
    if (!gives_up && !work->step()) return std::nullopt;
    if (drill.must_order && draft.only == kNone && draft.orders.empty() && std::exchange(draft.planned, false)) {
      work->step = {};
      return std::nullopt;
    }
    return issue(draft, wings, drill.deed);
  }};
}

namespace {

Enquiry::Reply refusal(std::shared_ptr<const Picture> known, int place, std::string label) {
  return {.choice = {.label = std::move(label)},
          .noted = [known = std::move(known), place] { return refuse(*known, place); },
          .refuses = place};
}

}  // namespace

Counsel TableCommand::follow_up(const Drill& drill) const {
  const auto known = std::make_shared<const Picture>(picture);
  const Survey& survey = picture.survey;
  const std::vector<Order>& orders = picture.notes.orders;
  const bool begun = picture.has_fought();
  const int next =
      index_where(orders, [](const Order& order) { return order.status == Status::Given && order.action != kNone; });
  Counsel counsel{.sketch = begun ? Sketch{} : picture.sketch()};
  Enquiry others{"which order cannot be carried out?", "Leave that unit where it was. It will be given another."};
  std::vector<Order> standing;
  for (int place = 0; Order order : orders) {
    if (begun && !order.moves_later) order.to = kNone;
    if (order.status == Status::Given && (!begun || order.action != kNone)) {
      standing.push_back(order);
      if (place != next) others.replies.push_back(refusal(known, place, capitalised(survey.units[order.unit].name)));
      const int end = order.to == kNone ? picture.cell(order.unit) : order.to;
      if (order.to != kNone) counsel.sketch.arrows.push_back({Motion::Kind::Move, kNone, order.from, order.to});
      if (order.target != kNone && end != kNone && picture.cell(order.target) != kNone)
        counsel.sketch.arrows.push_back({Motion::Kind::Fire, kNone, end, picture.cell(order.target)});
    }
    ++place;
  }
  const bool has_moves = std::ranges::any_of(standing, [](const Order& order) { return order.to != kNone; });
  if (has_moves || standing.size() > 1) counsel.intention = orders_in_words(picture, wings_, standing, drill.deed);
  Enquiry& enquiry = counsel.enquiry.emplace();
  if (next == kNone) {
    enquiry.question = has_moves ? "move its figures as ordered."
                                 : (orders.empty() ? "it has no orders to give." : "that is all of its orders.");
    enquiry.replies.push_back({{.label = "Done", .key = "Enter", .primary = true}, drill.done});
  } else {
    const Order& order = orders[next];
    enquiry.question = fmt::format("{}, {}.", survey.units[order.unit].name, drill.deed(order));
    enquiry.help = has_moves ? "First move its figures as ordered." : "";
    enquiry.subject = survey.counts_heads ? kNone : survey.units[order.unit].piece;
    enquiry.object = survey.counts_heads || order.target == kNone ? kNone : survey.units[order.target].piece;
    enquiry.replies = {{{.label = "Carry it out", .key = "Enter", .primary = true}, drill.option(order)},
                       refusal(known, next, "It can't")};
  }
  if (others.replies.size() == 1 && next == kNone) {
    enquiry.replies.push_back(refusal(known, others.replies[0].refuses, "It can't"));
  } else if (!others.replies.empty()) {
    enquiry.replies.push_back({.choice = {.label = next == kNone ? "It can't…" : "Another can't…"},
                               .further = std::make_shared<const Enquiry>(std::move(others))});
  }
  enquiry.replies.push_back({{.label = "Something else", .detail = "Enter it yourself", .aside = true}});
  return counsel;
}

Counsel TableCommand::lead(const Drill& drill) const {
  if (!has_orders()) {
    std::optional<Counsel> question = enquire();
    return question ? std::move(*question) : draft(drill, kNone);
  }
  for (const Order& order : picture.notes.orders) {
    const bool refused = order.status == Status::Refused;
    const int sought = order.target == kNone ? order.unit : order.target;
    if (refused && picture.survey.map != nullptr && picture.notes.asked < kMostEnquiries &&
        picture.is_present(sought) && picture.notes.guesses[sought].doubt > 0)
      return ask_place(sought);
    if (refused || (order.status == Status::Given && order.action != kNone && drill.option(order) == kNone))
      return draft(drill, order.unit);
  }
  return follow_up(drill);
}

}  // namespace adjutant
