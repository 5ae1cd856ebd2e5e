#include "core/wargame/fight_form.hpp"

#include <numeric>

namespace adjutant {

std::string row_key(Part part, const std::string& name) {
  if (part == Part::Both) return name;
  return (part == Part::Attacker ? "attacker-" : "target-") + name;
}

FightForm::FightForm(const Manifest& manifest, const FightRequest& request, Fight& fight)
    : game(manifest), request_(request), fight_(fight) {
  if (request.seed) dice.emplace(*request.seed);
  // A rulebook has keys of its own.
  if (!typed() || game.by_rulebook) return;
  std::vector<std::string> known;
  for (const std::string& usage : split(replaced(game.odds, "[", ""), ' '))
    known.push_back(usage.substr(0, usage.find('=')));
  for (const auto& [key, value] : request.answers) {
    require(std::ranges::contains(known, key), R"(There is no key "{}". The keys are: {}.)", key, joined(known));
    require(!value.empty(), "{}= needs a value.", key);
    require(!game.odds.contains(fmt::format("[{}=1]", key)) || value == "0" || value == "1", "{}={} must be 0 or 1.",
            key, value);
  }
}

const std::string* FightForm::typed_value(const std::string& key) {
  asked_.insert(key);
  return has(key) ? &request_.answers.at(key) : nullptr;
}

RuleChoices FightForm::rule_choices(const std::vector<PresetInfo>& presets) {
  if (!request_.own_rules.empty()) return {.house_rules = request_.own_rules};
  if (request_.typed) {
    RuleChoices choices = *request_.typed;
    if (const std::string* preset = typed_value("preset")) choices.preset = *preset;
    return choices;
  }
  Values values{{"none", "None"}};
  for (const HouseRules& set : request_.sets) values.push_back({set.id, set.name});
  const int chosen = pick({.name = "house-rules", .label = "House rules"}, std::move(values));
  if (chosen > 0) return {.house_rules = request_.sets[chosen - 1].toml};
  return {.preset = presets.empty() ? "" : presets[pick_from({.name = "preset", .label = "Rules"}, presets)].id};
}

int FightForm::pick(const FormItem& item, Values values, int usual) {
  if (typed()) {
    const std::string* given = typed_value(item.key);
    const int chosen = given == nullptr ? usual : index_of(values, *given);
    if (chosen >= 0) return chosen;

    throw InputError(format_either(given == nullptr, "{0}= is missing. It can be: {2}.",
                                   "{}={} is not in these rules. It can be: {}.", item.key,
                                   given == nullptr ? "" : *given, joined(collected(values, &SwitchInfo::Value::id))));
  }
  const std::string key = row_key(item.part, item.name);
  const int given = request_.answers.contains(key) ? index_of(values, request_.answers.at(key)) : kNone;
  const int chosen = given == kNone ? std::max(usual, 0) : given;
  if (values.size() > 1 && !item.name.empty())
    fight_.rows.push_back({item.part, key, item.label, std::move(values), chosen});
  return chosen;
}

int FightForm::number(const FormItem& item, int low, int high, int usual, int most_typed) {
  if (typed()) {
    const std::string* given = typed_value(item.key);
    if (given == nullptr) return usual;
    const long long value = parse_integer(*given).value_or(low - 1);
    high = std::max(high, most_typed);
    require(value >= low && value <= high, "{}={} must be a whole number from {} to {}.", item.key, *given, low, high);
    return static_cast<int>(value);
  }
  if (item.name.empty()) return usual;
  Values values;
  for (int number = low; number <= high; ++number) values.push_back({fmt::to_string(number), fmt::to_string(number)});
  return low + pick(item, std::move(values), usual - low);
}

bool FightForm::flag(const FormItem& item, bool usual) {
  if (has(item.key) && is_among(" yes no ", request_.answers.at(item.key)))
    return lower_case(*typed_value(item.key)) == "yes";
  return pick(item, typed() ? Values{{"0"}, {"1"}} : Values{{"no", "No"}, {"yes", "Yes"}}, usual ? 1 : 0) == 1;
}

void FightForm::refuse_unasked_keys() const {
  const std::vector<std::string> known(asked_.begin(), asked_.end());
  for (const auto& [key, value] : request_.answers) {
    if (!typed() || asked_.contains(key)) continue;
    const std::string meant = nearest_name(key, known);
    throw InputError(format_either(meant.empty(), R"(There is no key "{0}". The keys are: {2}.)",
                                   R"(There is no key "{}". Did you mean {}?)", key, meant, joined(known)));
  }
}

void FightForm::note_idle_keys() const {
  std::vector<std::string> idle;
  for (const auto& [key, value] : request_.answers) {
    if (typed() && !asked_.contains(key) && value != "0") idle.push_back(key);
  }
  if (!idle.empty()) fight_.working.push_back(fmt::format("Not counted, as it does not apply here: {}", joined(idle)));
}

Fight::Chart count_chart(std::string title, const std::vector<double>& chances) {
  constexpr int kMostBars = 7;
  int low = 0;
  int high = static_cast<int>(chances.size()) - 1;
  while (high > 0 && chances[high] == 0) --high;
  const int last = high;
  const auto sum = [&](int from, int to) {
    return std::accumulate(chances.begin() + from, chances.begin() + to + 1, 0.0);
  };
  while (high - low >= kMostBars) sum(0, low + 1) < sum(high - 1, last) ? ++low : --high;
  Fight::Chart chart{.title = std::move(title)};
  for (int count = low; count <= high; ++count) {
    const int from = count == low ? 0 : count;
    const int to = count == high ? last : count;
    chart.bars.push_back(
        {from < count ? fmt::format("0–{}", count) : fmt::format("{}{}", count, to > count ? "+" : ""), sum(from, to)});
  }
  return chart;
}

Fight::Answers swapped(const Fight::Answers& answers) {
  const std::string attacker = row_key(Part::Attacker, "");
  const std::string target = row_key(Part::Target, "");
  const auto is_attackers = [](const std::string& key) { return key == FightForm::kRange || key == FightForm::kMoved; };
  Fight::Answers result;
  for (const auto& [key, value] : answers) {
    if (is_attackers(key)) {
      result[target + key] = value;
    } else if (key.starts_with(target) && is_attackers(key.substr(target.size()))) {
      result[key.substr(target.size())] = value;
    } else if (key.starts_with(attacker)) {
      result[target + key.substr(attacker.size())] = value;
    } else {
      result[key.starts_with(target) ? attacker + key.substr(target.size()) : key] = value;
    }
  }
  return result;
}

}  // namespace adjutant
