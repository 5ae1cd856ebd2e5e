#include "core/files/switches.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/toml_archive.hpp"

namespace adjutant {
namespace {

/// A flag that is false is never written.
std::string value_in(const Node& switches, const std::string& name) {
  const Node* value = switches.find(name);
  if (value == nullptr || value->kind == Node::Kind::Flag) return value == nullptr ? "off" : "on";
  return value->kind == Node::Kind::Number ? fmt::to_string(value->number) : value->text;
}

std::string as_toml(const std::string& value) {
  if (value == "on" || value == "off") return value == "on" ? "true" : "false";
  return parse_integer(value) ? value : fmt::format("'{}'", value);
}

}  // namespace

void read_choices(Archive& archive, std::vector<SwitchInfo>& choices) {
  constexpr std::size_t kMost = 32;
  archive.keyed_records("choices", choices, kMost, [&](SwitchInfo& choice) {
    archive.text("name", choice.name);
    archive.text("about", choice.about, Archive::kMaxProse);
    archive.text("needs", choice.needs);
    archive.text("group", choice.group);
    archive.keyed("values", choice.values, kMost,
                  [&](SwitchInfo::Value& value) { archive.text(value.id, value.name); });
    if (choice.values.empty()) choice.values = {{"off", "Off"}, {"on", "On"}};
  });
}

std::vector<SwitchInfo> switches_on_offer(std::vector<SwitchInfo> choices, const SwitchFields& fields) {
  const Node rules = document_of(fields);
  const std::vector<std::string> settable = collected(choices, &SwitchInfo::id);
  for (SwitchInfo& choice : choices) {
    choice.usual = value_in(rules, choice.id);
    if (!std::ranges::contains(settable, choice.needs) && value_in(rules, choice.needs) == "on") choice.needs.clear();
  }
  std::erase_if(choices, [&](const SwitchInfo& choice) {
    return !choice.needs.empty() && !std::ranges::contains(settable, choice.needs);
  });
  std::ranges::stable_sort(choices, {}, &SwitchInfo::group);
  return choices;
}

void set_switches(const std::vector<SwitchInfo>& choices, const std::map<std::string, std::string>& chosen,
                  const SwitchFields& fields) {
  if (chosen.empty()) return;
  const std::vector<SwitchInfo> on_offer = switches_on_offer(choices, fields);
  std::string toml;
  for (const auto& [id, value] : chosen) {
    const int choice = index_of(on_offer, id);
    require(choice != kNone, R"(These rules have no switch "{}".{})", tidy_line(id, Archive::kMaxName),
            on_offer.empty() ? "" : fmt::format(" They have: {}.", joined(collected(on_offer, &SwitchInfo::id))));
    const std::vector<std::string> values = collected(on_offer[choice].values, &SwitchInfo::Value::id);
    require(std::ranges::contains(values, value), "The switch {} must be {}.", id, listed(values, "or"));
    toml += fmt::format("{} = {}\n", id, as_toml(value));
  }
  read_toml(toml, fields);
}

std::vector<std::string> switch_lines(const std::vector<SwitchInfo>& on_offer) {
  std::vector<std::string> lines;
  for (const SwitchInfo& choice : on_offer) {
    if (!choice.needs.empty() && on_offer[index_of(on_offer, choice.needs)].usual != "on") continue;
    if (!choice.group.empty() && choice.usual == "off") continue;
    const int value = index_of(choice.values, choice.usual);
    lines.push_back(
        fmt::format("{}: {}", choice.name, value == kNone ? choice.usual : lower_case(choice.values[value].name)));
  }
  return lines;
}

}  // namespace adjutant
