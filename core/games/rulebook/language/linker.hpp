#pragma once

#include <functional>
#include "core/base/error.hpp"
#include "core/files/document.hpp"
#include "core/games/rulebook/language/compiler.hpp"

namespace adjutant::rulebook {

/// Is shown each formula's place and what it may name, just before it is compiled.
using Observer = std::function<void(const NodePath& path, const Context& context, Compiler& compiler)>;

/// Checks a rulebook and compiles it. With an observer it passes over faults, so that an unfinished rulebook can be
/// helped with; without one it throws InputError at the first.
class Linker {
 public:
  explicit Linker(Rules& rules, Observer observer = {})
      : rules_(rules), compiler_(rules), observer_(std::move(observer)) {}

  void link();

 private:
  using Compile = int (Compiler::*)(const std::string&, const Context&);

  /// Whatever `work` refuses lies under these keys.
  void at(const NodePath& keys, const std::function<void()>& work);
  Reads formula(const std::string& key, Formula& written, const Context& context, Compile compile = &Compiler::value);
  Reads sentence(const std::string& key, Sentence& written, const Context& context);

  // linker.cpp
  void gather_names();
  void link_tracks();
  void link_facts();
  void link_dice();
  void link_tables();
  void link_worked_out();
  void link_phase(Phase& phase);
  void link_action(Action& action);
  void link_victory();
  void link_afterwards();
  void lay_out_turn();
  void check_stats_are_read();

  // steps.cpp
  void link_steps(Procedure& procedure, Context context, bool inline_step = false);
  void link_step(Step& step, int place, Context context);
  void link_roll(Step& step);
  Reads link_factors(Step& step, const Context& context);
  Reads link_effects(Step& step, const Context& context);
  int subject(const std::string& written, const Context& context, bool state_only);
  void link_calls();
  int depth_of(Procedure& procedure, const NodePath& place, std::vector<const Procedure*>& open);

  // grid.cpp
  void link_grid();
  void link_aim(Action& action, Context context);
  void link_keeps_to(Phase& phase);
  /// One that is worked out only on a map.
  Reads map_formula(const std::string& key, Formula& written, Context context);
  void check_something_moves();

  // secrecy.cpp
  void link_secrets();

  Rules& rules_;
  Compiler compiler_;
  Observer observer_;
  NodePath path_;
  std::map<const Procedure*, int> depths_;
};

/// As written, but for any that say what they come `before`. Throws InputError.
std::vector<int> in_order(const auto& items, std::string_view what) {
  std::vector<int> order;
  for (int place = 0; const auto& item : items) {
    const auto later =
        item.before.empty() ? order.end() : std::ranges::find(order, required_place(items, item.before, what));
    require(item.before.empty() || later != order.end(),
            "`{}` says that it comes before `{}`, which must then be written above it.", item.id, item.before);
    order.insert(later, place++);
  }
  return order;
}

}  // namespace adjutant::rulebook
