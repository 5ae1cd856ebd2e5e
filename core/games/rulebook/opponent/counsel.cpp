// The computer at a table, question by question.

#include "core/games/rulebook/opponent/staff.hpp"
#include "core/games/rulebook/opponent/table.hpp"
#include "core/games/rulebook/play/play.hpp"

namespace adjutant::rulebook {
namespace {

/// The fights that are most worth seeking, whether or not they can be had.
std::string fights_to_seek(const Setting& setting, const State& view, const Question& question) {
  constexpr std::size_t kMostNamed = 3;
  constexpr int kMostWeighed = 200;
  Appraisal appraisal(setting, view, question.seat, weights::kStyles[0]);
  std::vector<std::pair<double, Answer>> fights;
  for (const Answer& option : question.options | std::views::take(std::min(question.for_computers(), kMostWeighed))) {
    if (option.verb != Verb::Attack || setting.side(option.piece) != question.seat) continue;
    const Roles roles = setting.roles_of(option.piece, option.target);
    if (setting.side(option.target) == question.seat) continue;
    const double gain = appraisal.gain(appraisal.effect(option.item, roles), roles);
    if (gain > weights::kTrifle) fights.emplace_back(gain, option);
  }
  std::ranges::stable_sort(fights, std::greater(), [](const auto& fight) { return fight.first; });
  std::vector<std::string> named;
  std::vector<HolderId> units;
  for (const auto& [gain, fight] : fights) {
    if (units.size() == kMostNamed || std::ranges::contains(units, fight.piece)) continue;
    units.push_back(fight.piece);
    named.push_back(
        fmt::format("{} against {}", setting.profiles[fight.piece].name, setting.profiles[fight.target].name));
  }
  return named.empty() ? "" : fmt::format("The best odds, if they are in reach: {}.", joined(named, "; "));
}

std::string advice(const Setting& setting, const State& view, const Question& question) {
  const std::string fights =
      at_one_go(Experience::of(setting), [&] { return fights_to_seek(setting, view, question); }).value_or("");
  if (!fights.empty()) return fights;
  const std::vector<std::string> wanted = collected(ids<int>(setting.places.size()), [&](int place) {
    return view.objectives[place] == question.seat ? "" : setting.places[place].name;
  });
  const std::string aim = joined(wanted, " and ");
  return format_either(aim.empty(), "Bring every unit within reach of the nearest enemy.",
                       "Make for {}, and bring every unit within reach of the nearest enemy.", aim);
}

Counsel choose(const Setting& setting, const State& state, const Question& question) {
  const auto best = at_one_go(Experience::of(setting), [&] { return best_choice(setting, state, question); });
  return {.option = best.value_or(0),
          .intention = best ? "By the odds, that leaves the units best off."
                            : "The odds are too much to work out, so it takes the first."};
}

/// The next row of the form that its picture can fill in. A form that is not for a fight needs nobody to look at it.
std::optional<int> fill_in(const Setting& setting, const State& view, const Question& question,
                           const TableCommand& command) {
  const Frame& frame = view.stack.back();
  const auto is_ordered = [&](const TableNotes::Order& order) {
    return order.unit == frame.roles.unit && order.target == frame.roles.target;
  };
  const bool fight = setting.rules.actions[frame.at.procedure].at == Action::At::Enemy;
  if (command.picture.survey.map == nullptr ||
      (fight && std::ranges::none_of(command.picture.notes.orders, is_ordered)))
    return std::nullopt;
  const State pictured = as_pictured(setting, view, command.picture);
  Evaluator evaluator(setting, pictured);
  for (int place = 0; const Answer& option : question.options) {
    if (option.verb == Verb::Tell && has_bit(setting.rules.measured_facts & ~view.told, option.item) &&
        option.value != view.facts[option.item] && option.value == evaluator.measure(option.item, frame.roles))
      return place;
    ++place;
  }
  return fight ? std::nullopt : std::optional(0);
}

/// An order to one of its own officers, if any is worth sending.
std::optional<int> dispatch(const Setting& setting, const State& view, const Question& question,
                            const Picture& picture) {
  Experience& experience = Experience::of(setting);
  Question open = question;
  open.options.resize(open.for_computers());
  open.for_people = 0;
  std::erase_if(open.options, [&](const Answer& option) {
    return option.piece == kNone || !std::ranges::contains(experience.orders, option.item);
  });
  if (open.options.empty() || picture.survey.map == nullptr) return std::nullopt;
  open.options.push_back({.verb = Verb::Done});
  const State pictured = as_pictured(setting, view, picture);
  Generator generator(0);
  const int best =
      at_one_go(experience, [&] { return Staff(setting).colonel(pictured, open, 0, generator); }).value_or(kNone);
  if (best == kNone || open.options[best].verb == Verb::Done) return std::nullopt;
  return index_where(question.options, [&](const Answer& option) { return option == open.options[best]; });
}

}  // namespace

Counsel Rulebook::counsel(const Setting& setting, const View& view, const Question& question,
                          const Consultation<Event>& consultation) {
  const bool chooses = question.topic == Stage::Choose && question.source == Source::Choice;
  if (consultation.player == Player::Person) {
    if (question.topic == Stage::Act) return {.intention = advice(setting, view, question)};
    return chooses ? choose(setting, view, question) : Counsel{};
  }
  if (question.topic != Stage::Act && question.topic != Stage::Form && !chooses) return {};
  const TableCommand command = table_command(setting, view, question.seat, consultation);
  const Picture& picture = command.picture;
  if (question.topic == Stage::Form) return {.option = fill_in(setting, view, question, command)};
  if (chooses)
    return {.option =
                choose(setting, picture.survey.map == nullptr ? view : as_pictured(setting, view, picture), question)
                    .option};
  const bool has_sent = std::ranges::any_of(consultation.events, [&](const Event& event) {
    return event.kind == Happening::Began && event.turn == view.turn && setting.side(event.who) == question.seat;
  });
  if (!command.has_orders() && !has_sent && consultation.player != Player::Greedy && !command.enquire()) {
    if (const std::optional<int> option = dispatch(setting, view, question, picture)) return {.option = option};
  }
  return command.lead(drill_for(setting, view, question, consultation));
}

}  // namespace adjutant::rulebook
