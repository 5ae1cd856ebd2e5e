#include "core/features/workshop/invention.hpp"
#include "core/engine/roll.hpp"
#include "core/features/workshop/items.hpp"
#include "core/features/workshop/rulebook_parts.hpp"

namespace adjutant::workshop {
namespace {

/// With effects it is an action, which any unit may be given at any time.
Node action_for(const Node& rules, const Invention& roll, const std::string& name, const std::string& says,
                const std::string& otherwise) {
  const auto literal = [](const std::string& text) { return replaced(replaced(text, "{", "("), "}", ")"); };
  const std::string men = head_count_in(rules);
  const bool each = roll.each && !men.empty();
  Node action;
  action.set("name", Node::of(name));
  action.set("any_time", Node::flag(true));
  Node& dice = action.open("steps").open("dice");
  dice.set("name", Node::of(name));
  dice.set("roll", Node::of("d6"));
  if (each) dice.set("dice", Node::of("unit." + men));
  dice.set("scores", Node::of(fmt::format("face <= {}", roll.up_to)));
  dice.set("low_is_good", Node::flag(true));

  Node& happens = action.open("steps").open("happens");
  happens.set("when", Node::of("dice > 0"));
  const std::string verb = roll.effect.substr(0, roll.effect.find(':'));
  const std::string subject = "unit." + roll.effect.substr(roll.effect.find(':') + 1);
  if (verb == "remove") happens.set(verb, Node::of("unit"));
  if (verb == "mark") happens.set(verb, Node::list({subject}));
  if (verb == "add" || verb == "take")
    happens.open(verb).set(subject, Node::of(format_either(each, "dice * {}", "{}", roll.amount)));
  happens.set("say", Node::of(format_either(each, "{{unit}}: {{dice}} {}.", "{{unit}}: {}.", literal(says))));

  Node& nothing = action.open("steps").open("otherwise");
  nothing.set("when", Node::of("dice = 0"));
  nothing.set("say", Node::of(fmt::format("{{unit}}: {}.", literal(otherwise))));
  return action;
}

}  // namespace

std::vector<Option> effects_in(const Node& rules) {
  if (rules.find("phases") == nullptr) return {};
  std::vector<Option> effects;
  for (const Node& track : rules["tracks"].children) {
    if (track.find("on") != nullptr) continue;
    const std::string name = lower_case(item_name(track, 0));
    effects.append_range(
        std::array{Option{"add:" + track.key, "Add " + name}, Option{"take:" + track.key, "Take off " + name}});
  }
  for (const Node& state : rules["states"].children) {
    if (state.find("on") == nullptr && state.find("when") == nullptr)
      effects.push_back({"mark:" + state.key, item_name(state, 0)});
  }
  effects.push_back({"remove", "Removed"});
  return effects;
}

Node roll_changes(const Node& rules, const Invention& roll) {
  const auto tidy = [](const std::string& text) { return tidy_line(text, Archive::kMaxName); };
  if (tidy(roll.name).empty() || tidy(roll.says).empty())
    throw InputError("Give the roll a name, and say what happens.");
  const std::string usual = roll.each ? "unharmed" : "nothing happens";
  const std::string otherwise = tidy(roll.otherwise).empty() ? usual : tidy(roll.otherwise);
  Node changes;
  if (!roll.effect.empty()) {
    changes.open("actions").set(unused_key(rules["actions"], roll.name),
                                action_for(rules, roll, tidy(roll.name), tidy(roll.says), otherwise));
    return changes;
  }
  Node& made = changes.open("rolls").open(unused_key(rules["rolls"], roll.name));
  made.set("name", Node::of(tidy(roll.name)));
  made.set("dice", Node::of(roll.each ? "each" : "one"));
  Node& results = made.open("results", Node::Kind::List);
  for (const auto& [up_to, says] : {std::pair(roll.up_to, tidy(roll.says)), {Roll::kFaces, otherwise}}) {
    Node& result = results.children.emplace_back();
    result.set("up_to", Node::of(up_to));
    result.set("says", Node::of(says));
  }
  return changes;
}

}  // namespace adjutant::workshop
