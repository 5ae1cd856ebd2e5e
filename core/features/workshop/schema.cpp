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

Shape with_rules(Shape file, Shape rules) {
  rules.usual.key = "rules";
  file.fields.push_back(std::move(rules));
  return file;
}

}  // namespace

Schema::Schema(const GameModule& module)
    : game(module.manifest().id),
      words(workshop_file(module.manifest().assets, game)),
      armies(layout("armies").text),
      units(layout("units").text),
      cell(layout("cell").text),
      strength(layout("strength").text),
      types(layout("types").text),
      grids(layout("grids").words()) {
  const std::optional<FileShapes> given = module.shapes();
  if (!given) throw InputError("That game has no armies, so its scenarios and rules are not edited here.");
  require(!armies.empty() && !words["codes"].children.empty(), "assets/workshop/{}.toml needs a layout and codes.",
          game);
  shapes = *given;
  scenario_file = with_rules(shapes.scenario, shapes.rules);
  house_rules_file = with_rules(shape_of([](Archive& archive) { HouseRulesHeading().fields(archive); }), shapes.rules);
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

FieldHelp Schema::help_for(const Shape& file, const NodePath& path) const {
  std::string parent;
  std::string pattern;
  std::string key;
  const Shape* shape = &file;
  for (const std::string& step : path) {
    if (!shape->has_items()) {
      parent = pattern;
      key = step;
    }
    pattern = joined({pattern, shape->has_items() ? "*" : step}, ".");
    shape = shape->find(step);
  }
  std::vector<std::string> parts = split(words["fields"][parent][key].text, '|');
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
