#include "core/games/rulebook/history/rules_used.hpp"
#include <set>

namespace adjutant::rulebook {
namespace {

constexpr std::size_t kMostRules = 3000;

class Survey {
 public:
  Survey(const Setting& setting, std::span<const Event> events) : setting_(setting) {
    for (const Event& event : events) note(event);
  }

  std::vector<History::Rule> rules() && {
    for (const List list : {List::Actions, List::Procedures, List::Phases, List::Triggers}) {
      for (const std::int16_t place : ids<std::int16_t>(rules_.count_of(list))) add_procedure({list, place});
    }
    for (int place = 0; const Table& table : rules_.tables) {
      const std::string name = table.name.empty() ? lower_case(words_for(table.id)) : table.name;
      for (const bool across : {false, true}) {
        for (int key = 0; const std::string& heading : (across ? table.columns : table.rows).written)
          add(headings_.contains({place, across, key++}), "The {} “{}” of the {} table was never reached.",
              across ? "column" : "row", heading, name);
      }
      ++place;
    }
    for (int place = 0; const UnitType& type : rules_.types) {
      if (!type.officer && std::ranges::contains(setting_.profiles, place, &Profile::type))
        add(victors_.contains(place), "{} never removed an enemy.", type.label());
      ++place;
    }
    return std::move(found_);
  }

 private:
  using Place = std::tuple<List, int, int, int>;  ///< A procedure, its step, and that step's factor.

  void note(const Event& event) {
    const auto [list, procedure, step] = event.at;
    if (event.kind == Happening::LookedUp)
      headings_.insert({{event.part, false, event.value}, {event.part, true, event.extra}});
    if (event.kind == Happening::Removed && event.other != kNone) victors_.insert(setting_.profiles[event.other].type);
    if (procedure == kNone) return;
    seen_.insert({{list, procedure, kNone, kNone}, {list, procedure, step, kNone}});
    if (event.kind == Happening::Factor) seen_.insert({list, procedure, step, event.part});
  }

  template <class... Parts>
  void add(bool came_up, fmt::format_string<Parts...> sentence, Parts&&... parts) {
    if (found_.size() < kMostRules) found_.push_back({fmt::format(sentence, std::forward<Parts>(parts)...), came_up});
  }

  void add_procedure(StepPlace at) {
    const Procedure& procedure = rules_.procedure(at);
    const auto seen = [&](int step, int factor) { return seen_.contains({at.list, at.procedure, step, factor}); };
    if (at.list == List::Actions) add(seen(kNone, kNone), "“{}” was never done.", procedure.label());
    for (const int place : procedure.order) {
      const Step& step = procedure.steps[place];
      // A step that only moves a unit or runs a procedure leaves no trace of its own.
      const bool leaves_trace = step.has_effects() || !step.say.text.empty() || step.die != kNone || step.deck != kNone;
      if (at.list == List::Triggers && leaves_trace)
        add(seen(place, kNone), "The trigger “{}” never went off.", procedure.label());
      if (at.list != List::Triggers && step.when && leaves_trace)
        add(seen(place, kNone), "In “{}”, the step “{}” never came up.", procedure.label(), step.label());
      for (const int index : step.factor_order) {
        const Factor& factor = step.factors[index];
        if (!factor.add || rules_.term(factor.add.root).op != Op::Handicap)
          add(seen(place, index), "In “{}”, the factor “{}” of “{}” never applied.", procedure.label(),
              words_for(factor.id), step.label());
      }
    }
  }

  const Setting& setting_;
  const Rules& rules_ = setting_.rules;
  std::set<Place> seen_;
  std::set<std::tuple<int, bool, int>> headings_;  ///< A table, whether it is a column, and which.
  std::set<int> victors_;                          ///< Types.
  std::vector<History::Rule> found_;
};

}  // namespace

std::vector<History::Rule> rules_used(const Setting& setting, std::span<const Event> events) {
  return Survey(setting, events).rules();
}

}  // namespace adjutant::rulebook
