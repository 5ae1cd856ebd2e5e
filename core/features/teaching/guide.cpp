#include "core/features/teaching/guide.hpp"

#include "core/catalogue.hpp"
#include "core/files/toml_archive.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::teaching {
namespace {

std::string_view guide_text(const Manifest& game) { return asset_text(game.assets, "guides/" + game.id); }

std::string guided_scenario_id(const Manifest& game) { return game.id + "-guided"; }

void add_lessons(const Node& file, std::vector<Lesson>& lessons) {
  for (const Node& each : file["lessons"].children) {
    lessons.push_back({each["asks"].text, each["step"].text, each["news"].text, static_cast<int>(each["turn"].number),
                       static_cast<int>(each["until"].number), each["over"].number != 0, each["say"].text});
  }
}

bool fits(const Lesson& lesson, const Scene& scene) {
  const auto tells_it = [&](const Report& report) { return report.text.contains(lesson.news); };
  return lesson.over == scene.over && lower_case(scene.prompt.question).contains(lesson.asks) &&
         (lesson.step.empty() || lesson.step == scene.step) && (lesson.turn == 0 || lesson.turn == scene.turn) &&
         (lesson.until == 0 || lesson.until >= scene.turn) &&
         (lesson.news.empty() || std::ranges::any_of(scene.news, tells_it));
}

}  // namespace

const std::string& Guide::sentence_for(const Scene& scene) const {
  const auto found = std::ranges::find_if(lessons, [&](const Lesson& lesson) { return fits(lesson, scene); });
  return (found == lessons.end() ? lessons.back() : *found).say;
}

int suggested_choice(const Scene& scene) {
  if (scene.correcting || (scene.can_hint && !scene.hint)) return kNone;
  if (scene.hint && !scene.hint->advice.empty()) return scene.hint->choice;
  const std::vector<Choice>& choices = scene.prompt.choices;
  auto found = std::ranges::find_if(choices, &Choice::primary);
  if (found == choices.end())
    found = std::ranges::find_if(choices, [](const Choice& choice) { return !choice.current && !choice.switches; });
  return found == choices.end() ? kNone : found->id;
}

bool has_guide(const Manifest& game) { return !guide_text(game).empty(); }

const std::string& what_it_teaches(const Manifest& game) {
  static std::map<std::string, std::string> known;
  const auto [entry, is_new] = known.try_emplace(game.id);
  if (is_new) entry->second = parse_toml(guide_text(game))["teaches"].text;
  return entry->second;
}

Guide read_guide(const Manifest& game, std::string_view toml) {
  const Node file = parse_toml(toml);
  Node scenario = parse_toml(built_in_scenario(game.intro));
  for (const char* key : {"campaign", "historical", "uneven"}) scenario.erase(key);
  overlay_document(scenario, file["scenario"]);
  scenario.set("id", Node::of(guided_scenario_id(game)));
  Guide guide{.game = game.id,
              .scenario = write_toml(scenario),
              .options = {.seed = static_cast<std::uint32_t>(file["seed"].number),
                          .secret_hands = true,
                          .players = {Player::Person, Player::Greedy}}};
  add_lessons(file, guide.lessons);
  for (const std::string& base : {game.code, std::string("every-game")})
    add_lessons(parse_toml(asset_text(game.assets, "guides/bases/" + base)), guide.lessons);
  return guide;
}

Guide guide_to(const Manifest& game) { return read_guide(game, guide_text(game)); }

std::optional<Guide> guide_of(const BattleInfo& info) {
  if (info.scenario != guided_scenario_id(*info.manifest) || !has_guide(*info.manifest)) return std::nullopt;
  return guide_to(*info.manifest);
}

}  // namespace adjutant::teaching
