#include "core/features/workshop/schema.hpp"

#include <list>

#include "core/files/layered_rules.hpp"

namespace adjutant::workshop {
namespace {

Node asset_document(const std::string& stem) {
  const auto found = std::ranges::find(assets(), stem + ".toml", &Asset::path);
  return found == assets().end() ? Node{} : parse_toml(found->text);
}

Shape with_rules(Shape file, Shape rules) {
  rules.usual.key = "rules";
  file.fields.push_back(std::move(rules));
  return file;
}

Schema make_schema(std::string_view game, const FileShapes& shapes) {
  Schema schema{.game = std::string(game), .shapes = shapes};
  schema.scenario_file = with_rules(shapes.scenario, shapes.rules);
  schema.house_rules_file =
      with_rules(shape_of([](Archive& archive) { HouseRulesHeading().fields(archive); }), shapes.rules);
  schema.words = asset_document("workshop/common");
  if (shapes.scenario.find("seats") != nullptr) overlay_document(schema.words, asset_document("workshop/hex"));
  overlay_document(schema.words, asset_document(fmt::format("workshop/{}", game)));
  for (const std::string_view file : {std::string_view("background"), game}) {
    const Node rules = asset_document(fmt::format("rules/{}", file));
    for (const Node& choice : rules["choices"].children)
      schema.words.open("fields")
          .open("rules.switches")
          .set(choice.key, Node::of(fmt::format("{}|{}", choice["name"].text, choice["about"].text)));
  }
  const Node& layout = schema.words["layout"];
  schema.map_style = layout["map"].text == "patches"
                         ? MapStyle::Patches
                         : (layout["map"].text == "marks" ? MapStyle::Marks : MapStyle::Plain);
  schema.armies = layout["armies"].text;
  schema.units = layout["units"].text;
  schema.cell = layout["cell"].text;
  schema.strength = layout["strength"].text;
  schema.types = layout["types"].text;
  return schema;
}

}  // namespace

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
  static std::list<Schema> known;
  const auto found = std::ranges::find(known, game, &Schema::game);
  if (found != known.end()) return *found;
  const std::optional<FileShapes> shapes = game_module(game).shapes();
  if (!shapes) throw InputError("That game has no armies, so its scenarios and rules are not edited here.");
  return known.emplace_back(make_schema(game, *shapes));
}

std::string words_for(const std::string& key) { return capitalised(replaced(replaced(key, "_", " "), "-", " ")); }

std::string key_for(std::string_view name) {
  constexpr std::size_t kLongest = 60;
  std::string spaced = lower_case(name);
  const auto is_mark = [](char letter) {
    return static_cast<unsigned char>(letter) < 0x80 && letter != '/' && (letter < 'a' || letter > 'z') &&
           (letter < '0' || letter > '9');
  };
  std::ranges::replace_if(spaced, is_mark, ' ');
  return replaced(tidy_line(spaced, kLongest), " ", "-");
}

}  // namespace adjutant::workshop
