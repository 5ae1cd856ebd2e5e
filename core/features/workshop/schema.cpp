#include "core/features/workshop/schema.hpp"

#include <map>

#include "core/files/layered_rules.hpp"

namespace adjutant::workshop {
namespace {

/// Read over the file that it names as its `base`, or else over common.toml.
Node workshop_file(Assets among, const std::string& name) {  // NOLINT(misc-no-recursion): a short chain
  Node own = parse_toml(asset_text(among, "workshop/" + name));
  if (name == "common") return own;
  Node file = workshop_file(among, own["base"].text.empty() ? "common" : own["base"].text);
  overlay_document(file, own);
  return file;
}

/// "sides.*.units". A scenario within a rulebook is explained as any other is.
std::string pattern_of(const Shape& file, const NodePath& path) {
  std::string pattern;
  const Shape* shape = &file;
  for (const std::string& step : path) {
    pattern = joined({pattern, shape->has_items() ? "*" : step}, ".");
    if (pattern == "scenarios.*") pattern.clear();
    shape = shape->find(step);
  }
  return pattern;
}

/// Its own, and then any that it has for its ending.
std::vector<std::string> names_for(const Node& words, const std::string& pattern) {
  std::vector names{pattern};
  for (const Node& ending : words["endings"].children) {
    if (pattern.ends_with(ending.key)) names.push_back(ending.text);
  }
  return names;
}

Shape with_rules(Shape file, Shape rules) {
  rules.usual.key = "rules";
  file.fields.push_back(std::move(rules));
  return file;
}

}  // namespace

Schema::Schema(const GameModule& module)
    : game(module.manifest().id),
      words(workshop_file(module.manifest().assets, module.manifest().by_rulebook ? kOwnRulebook : game)),
      armies(layout("armies").text),
      units(layout("units").text),
      cell(layout("cell").text),
      strength(layout("strength").text),
      types(layout("types").text),
      objective_cells(layout("objective_cells").text),
      grids(layout("grids").words()) {
  const std::optional<FileShapes> given = module.shapes();
  if (!given) throw InputError("That game has no armies, so its scenarios and rules are not edited here.");
  by_rulebook = module.manifest().by_rulebook;
  require(!armies.empty() && (by_rulebook || !words["codes"].children.empty()),
          "assets/workshop/{}.toml needs a layout and codes.", game);
  shapes = *given;
  scenario_file = with_rules(shapes.scenario, shapes.rules);
  house_rules_file = with_rules(shape_of([](Archive& archive) { HouseRulesHeading().fields(archive); }), shapes.rules);
  constexpr int kMostScenarios = 40;
  rulebook_file = with_rules(
      {.fields = {{.usual = {.key = "scenarios"}, .high = kMostScenarios, .keyed = true, .fields = {shapes.scenario}}}},
      shapes.rules);
  Node& switches = words.open("fields").open("rules.switches");
  for (const std::string& file : module.manifest().rules) {
    const Node rules = parse_toml(asset_text(module.manifest().assets, file));
    for (const Node& choice : rules["choices"].children)
      switches.set(choice.key, Node::of(fmt::format("{}|{}", choice["name"].text, choice["about"].text)));
  }
}

std::vector<NodePath> Schema::units_in(const Node& file) const {
  std::vector<NodePath> paths;
  for (const Node& army : file[armies].children) {
    for (const int place : ids<int>(army[units].children.size()))
      paths.push_back({armies, army.key, units, fmt::to_string(place)});
  }
  return paths;
}

const Node& Schema::entry_for(std::string_view table, const Shape& file, const NodePath& path) const {
  for (const std::string& name : names_for(words, pattern_of(file, path))) {
    if (const Node* entry = words[table].find(name)) return *entry;
  }
  return words[table]["-"];
}

FieldHelp Schema::help_for(const Shape& file, const NodePath& path) const {
  NodePath field = path;
  while (!field.empty() && file.at(std::span(field).first(field.size() - 1))->has_items()) field.pop_back();
  const std::string key = field.empty() ? "" : field.back();
  if (!field.empty()) field.pop_back();
  std::string help;
  for (const std::string& name : names_for(words, pattern_of(file, field)))
    help = help.empty() ? words["fields"][name][key].text : help;
  std::vector<std::string> parts = split(help, '|');
  const bool hidden = parts.size() == 1 && parts[0] == "-";
  parts.resize(3);
  const std::string& listed_as = words["lists"][parts[2]].text;
  return {parts[0].empty() ? words_for(key) : parts[0], parts[1], split(listed_as.empty() ? parts[2] : listed_as, ' '),
          hidden};
}

const Schema& schema_of(std::string_view game) {
  static std::map<std::string, Schema> known;
  return known.try_emplace(std::string(game), game_module(game)).first->second;
}

}  // namespace adjutant::workshop
