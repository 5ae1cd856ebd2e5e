#include "core/quick/form.hpp"

#include <algorithm>
#include <numeric>

#include "core/engine/text.hpp"

namespace adjutant::quick {

std::string key_of(Part part, const std::string& name) {
  if (part == Part::Fight) return name;
  return (part == Part::Attacker ? "attacker-" : "target-") + name;
}

int Form::pick(Part part, const std::string& name, std::string label, Values values, int usual) {
  const std::string key = key_of(part, name);
  int chosen = usual;
  if (const auto given = answers_.find(key); given != answers_.end()) {
    const auto found = std::ranges::find(values, given->second, &SwitchInfo::Value::id);
    if (found != values.end()) chosen = static_cast<int>(found - values.begin());
  }
  if (values.size() > 1) fight_.rows.push_back({part, key, std::move(label), std::move(values), chosen});
  return chosen;
}

Options Form::house_rules() {
  Values values{{"none", "None"}};
  for (const HouseRules& set : sets_) values.push_back({set.id, set.name});
  const int chosen = pick(Part::Fight, "house-rules", "House rules", std::move(values));
  return {.house_rules = chosen == 0 ? "" : sets_[chosen - 1].toml};
}

int Form::number(Part part, const std::string& name, std::string label, int low, int high, int usual) {
  Values values;
  for (int number = low; number <= high; ++number) values.push_back({fmt::to_string(number), fmt::to_string(number)});
  return low + pick(part, name, std::move(label), std::move(values), usual - low);
}

bool Form::flag(Part part, const std::string& name, std::string label, bool usual) {
  return pick(part, name, std::move(label), {{"no", "No"}, {"yes", "Yes"}}, usual ? 1 : 0) == 1;
}

Chart count_chart(std::string title, const std::vector<double>& chances) {
  constexpr int kMostBars = 7;
  int low = 0;
  int high = static_cast<int>(chances.size()) - 1;
  while (high > 0 && chances[high] == 0) --high;
  const int last = high;
  const auto sum = [&](int from, int to) {
    return std::accumulate(chances.begin() + from, chances.begin() + to + 1, 0.0);
  };
  while (high - low >= kMostBars) sum(0, low + 1) < sum(high - 1, last) ? ++low : --high;
  Chart chart{.title = std::move(title)};
  for (int count = low; count <= high; ++count) {
    const int from = count == low ? 0 : count;
    const int to = count == high ? last : count;
    chart.bars.push_back(
        {from < count ? fmt::format("0–{}", count) : fmt::format("{}{}", count, to > count ? "+" : ""), sum(from, to)});
  }
  return chart;
}

}  // namespace adjutant::quick
