#include "core/wargame/common_facts.hpp"

#include "core/base/text.hpp"

namespace adjutant {

void add_strength(EditableFacts& facts, int current, int most, bool awaited, Setter set) {
  if (awaited) facts.help = "Yet to arrive. Any strength brings it on now.";
  facts.add({.id = Correction::kStrength,
             .label = most == 1 ? "In the battle" : "Strength",
             .values = numbers_from(0, most),
             .current = current,
             .name = most == 1 ? yes_or_no : nullptr,
             .set = std::move(set),
             .sentence = [=, name = facts.name](int strength) {
               if (most == 1) return fmt::format("{}. In the battle: {}", name, yes_or_no(strength));
               return format_either(awaited, "the strength of {} is {}", "the strength of {} is {}, not {}", name,
                                    strength, current);
             }});
}

void add_losses(EditableFacts& facts, std::vector<int> amounts, const std::function<std::string(int)>& phrase,
                Setter set) {
  facts.add(
      {.id = "loss",
       .values = std::move(amounts),
       .choice =
           [phrase](int amount) { return Choice{.label = capitalised(phrase(amount)), .detail = "With no combat"}; },
       .set = std::move(set),
       .sentence =
           [phrase, name = facts.name](int amount) {
             return fmt::format("{}. {}, with no combat", name, capitalised(phrase(amount)));
           }});
}

void add_position(EditableFacts& facts, std::vector<int> cells, const std::function<std::string(int)>& name,
                  Setter set) {
  if (!cells.empty()) facts.help = "For a wrong position, tap the right place on the map.";
  facts.add({.id = "position",
             .values = std::move(cells),
             .choice =
                 [name](int cell) {
                   return Choice{.kind = Choice::Kind::Cell, .label = capitalised(name(cell)), .cell = cell};
                 },
             .set = std::move(set),
             .sentence =
                 [name, piece = facts.name](int cell) { return fmt::format("{}. Position: {}", piece, name(cell)); }});
}

void add_dice(EditableFacts& facts, int thrown, const std::function<bool(int)>& may_add, const Setter& set) {
  constexpr int kMostOut = 4;
  const auto possible = [&](std::vector<int> changes) {
    std::erase_if(changes, [&](int more) { return more != 0 && !may_add(more); });
    return changes;
  };
  const auto sentence = [](int more) {
    return format_either(more > 0, "the next roll has {} more", "the next roll has {} fewer",
                         counted(std::abs(more), "die", "dice"));
  };
  if (thrown > 0) {
    facts.add({.id = Correction::kDice,
               .label = "Dice thrown",
               .values = possible(numbers_from(-kMostOut, kMostOut)),
               .current = 0,
               .name = [thrown](int more) { return counted(thrown + more, "die", "dice"); },
               .set = set,
               .sentence = sentence});
  }
  facts.add({.id = Correction::kDice,
             .values = possible({1, -1}),
             .choice =
                 [](int more) {
                   return Choice{.label = more > 0 ? "Add a die" : "Drop a die", .detail = "For the next roll"};
                 },
             .set = set,
             .sentence = sentence});
}

void add_skip(EditableFacts& facts, const std::string& step, const std::function<void()>& skip, int which) {
  facts.add(
      action({.id = Correction::kSkip, .which = which}, {.label = "Skip " + step}, "the players skip " + step, skip));
}

void add_catch_up(EditableFacts& facts, int most, const std::function<std::string(int)>& turn_after,
                  const Setter& set) {
  facts.add_page({.subject = {.fact = Correction::kCatchUp},
                  .opener = {.label = "Catch up", .detail = "We played on without it"},
                  .question = "What is about to begin?",
                  .help = "You can then put right whatever has changed."},
                 [&] {
                   facts.add({.id = Correction::kCatchUp,
                              .values = numbers_from(1, most),
                              .choice =
                                  [turn_after](int ended) {
                                    return Choice{.label = turn_after(ended), .key = fmt::to_string(ended)};
                                  },
                              .set = set,
                              .sentence =
                                  [turn_after](int ended) {
                                    return "play went on without the app, to " + uncapitalised(turn_after(ended));
                                  }});
                 });
}

void add_step_down(EditableFacts& facts, const WargameState& state, const std::function<void()>& step_down) {
  if (!state.on_map || state.over()) return;
  facts.add(action({.id = Correction::kStepDown}, {.label = "Go on at a table", .detail = "Without the map"},
                   "the battle goes on at a table, without the map", step_down));
}

}  // namespace adjutant
