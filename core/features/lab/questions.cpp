#include "core/features/lab/questions.hpp"

#include "core/base/text.hpp"

namespace adjutant::lab {

std::optional<int> number_in(const Node& rule) {
  if (rule.kind == Node::Kind::Number) return static_cast<int>(rule.number);
  const bool is_words = is_among(" name title about mark ", rule.key);
  const auto number = rule.kind == Node::Kind::Text && !is_words ? parse_integer(rule.text) : std::nullopt;
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::vector<const Node*> parts_with_numbers(const Node& rules) {  // NOLINT(misc-no-recursion): a tree
  std::vector<const Node*> parts;
  for (const Node& part : rules.children) {
    if (rules.kind == Node::Kind::Table && (number_in(part) || !parts_with_numbers(part).empty()))
      parts.push_back(&part);
  }
  return parts;
}

void require_number(const Node& rules, const NodePath& path) {
  const Node* rule = &rules;
  const auto keys = [&] { return collected(parts_with_numbers(*rule), [](const Node* part) { return part->key; }); };
  for (const std::string& key : path) {
    require(std::ranges::contains(keys(), key), "The rules have no number at `{}`. In place of `{}`, try: {}.",
            joined(path, "."), key, keys().empty() ? "nothing" : joined(keys()));
    rule = rule->find(key);
  }
  require(number_in(*rule).has_value(), "`{}` is not one number. Add a dot and one of: {}.", joined(path, "."),
          joined(keys()));
}

std::string rule_name(const Node& rule) { return rule["name"].text.empty() ? words_for(rule.key) : rule["name"].text; }

std::string number_label(const Node& rules, const NodePath& path) {
  std::vector<std::string> names;
  for (const Node* rule = &rules; const std::string& key : path) {
    rule = &(*rule)[key];
    if (!is_among(" steps factors ", key))
      names.push_back(names.empty() ? rule_name(*rule) : uncapitalised(rule_name(*rule)));
  }
  return joined(names);
}

std::vector<int> values_between(int from, int to, int most) {
  const std::int64_t low = std::min(from, to);
  const std::int64_t span = std::max(from, to) - low;
  const std::int64_t step = std::max<std::int64_t>((span + most - 2) / (most - 1), 1);
  std::vector<int> values;
  for (std::int64_t value = low; value < low + span; value += step) values.push_back(static_cast<int>(value));
  values.push_back(static_cast<int>(low + span));
  return values;
}

std::vector<std::string> duellists_in(const std::string& scenario, const RuleSet& rules) {
  const Node all = rules_of(scenario, rules);
  require(all.find("phases") != nullptr, "Only the types of a rulebook fight duels.");
  std::vector<std::string> types;
  for (const Node& type : all["types"].children) {
    if (type["officer"].number == 0 && types.size() < kMostDuellists) types.push_back(type.key);
  }
  require(types.size() > 1, "Duels need two types of unit or more.");
  return types;
}

}  // namespace adjutant::lab
