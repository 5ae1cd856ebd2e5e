#include "core/features/campaign/rules.hpp"

#include "core/files/assets.hpp"
#include "core/files/toml_archive.hpp"

namespace adjutant::campaign {
namespace {

const Node& rule_words() {
  static const Node words = parse_toml(asset_text(assets(), "rules/campaign"));
  return words;
}

RuleGroup group_named(const std::string& id, bool* on, std::initializer_list<std::pair<const char*, int*>> figures) {
  const Node& words = rule_words()[id];
  RuleGroup group{id, words["name"].text, words["about"].text, on};
  for (const auto& [key, value] : figures) {
    const Node& figure = words[key];
    group.figures.push_back({key, figure["label"].text, value, static_cast<int>(figure["least"].number),
                             static_cast<int>(figure.number_or("most", 100))});
    group.about = replaced(group.about, fmt::format("{{{}}}", key), fmt::to_string(*value));
  }
  return group;
}

}  // namespace

std::vector<RuleGroup> groups_of(Rules& rules) {
  auto& [supply, forced, stragglers, weather, garrisons, replacements, wounded, experience, scouts, refusal, guns,
         battles] = rules;
  return {
      group_named("supply", &supply.on,
                  {{"range", &supply.range}, {"bread", &supply.bread}, {"hunger", &supply.hunger}}),
      group_named("forced_marches", &forced.on, {{"weary", &forced.weary}}),
      group_named("stragglers", &stragglers.on,
                  {{"march", &stragglers.march},
                   {"forced", &stragglers.forced},
                   {"retreat", &stragglers.retreat},
                   {"rejoin", &stragglers.rejoin}}),
      group_named("weather", &weather.on, {{"rain", &weather.rain}, {"fog", &weather.fog}, {"heat", &weather.heat}}),
      group_named("garrisons", &garrisons.on, {{"odds", &garrisons.odds}}),
      group_named("replacements", &replacements.on, {{"every", &replacements.every}, {"share", &replacements.share}}),
      group_named("wounded", &wounded.on, {{"share", &wounded.share}, {"recover", &wounded.recover}}),
      group_named("experience", &experience.on, {{"battles", &experience.battles}, {"bonus", &experience.bonus}}),
      group_named("scouts", &scouts.on,
                  {{"chance", &scouts.chance}, {"error", &scouts.error}, {"mistake", &scouts.mistake}}),
      group_named("refusal", &refusal.on, {{"chance", &refusal.chance}}),
      group_named("guns", &guns.on, {{"chance", &guns.chance}}),
      group_named("battles", nullptr,
                  {{"scattered", &battles.scattered}, {"least", &battles.least}, {"points", &battles.points}}),
  };
}

Rules Rules::usual() {
  Rules rules;
  for (const RuleGroup& group : groups_of(rules)) {
    for (const RuleFigure& figure : group.figures)
      *figure.value = static_cast<int>(rule_words()[group.id][figure.key]["usual"].number);
  }
  return rules;
}

void Rules::fields(Archive& archive) {
  for (const RuleGroup& group : groups_of(*this)) {
    archive.record(group.id, [&] {
      // A false flag is not written, so this one says the unusual thing.
      bool off = group.on != nullptr && !*group.on;
      if (group.on != nullptr) {
        archive.flag("off", off);
        *group.on = !off;
      }
      for (const RuleFigure& figure : group.figures)
        archive.number(figure.key, *figure.value, figure.least, figure.most);
    });
  }
}

}  // namespace adjutant::campaign
