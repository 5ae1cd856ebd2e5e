#include "core/features/workshop/rulebook_parts.hpp"
#include "core/catalogue.hpp"
#include "core/files/toml_archive.hpp"

namespace adjutant::workshop {
namespace {

Node file_of(std::string_view kind, const Node& rules) {
  Node file = kind == "rulebook" ? rules : Node{};
  file.set("kind", Node::of(std::string(kind)));
  if (kind == "rulebook") return file;
  file.set("game", Node::of(kOwnRulebook));
  file.set("rules", rules);
  return file;
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace

std::vector<Option> ratings_in(const Node& rules, bool of_army) {
  std::vector<Option> ratings;
  const auto add = [&](const Node& item) {
    if (!std::ranges::contains(ratings, item.key, &Option::id)) ratings.push_back({item.key, item_name(item, 0)});
  };
  for (const Node& track : rules["tracks"].children) {
    if (track["on"].text != "command" && (track["on"].text == "army") == of_army) add(track);
  }
  if (of_army) return ratings;
  for (const Node& stat : rules["stats"].children) {
    if (stat.find("is") == nullptr) add(stat);
  }
  for (const Node& type : rules["types"].children) {
    for (const Node& field : type.children) {
      if (field.kind == Node::Kind::Number) add(field);
    }
  }
  return ratings;
}

const Node& given_by_type(const Node& rules, const std::string& type, std::string_view key) {
  const Node& types = rules["types"];
  const Node* giver = &types[type];
  // A draft's types may be like each other.
  for (std::size_t step = 0; step < types.children.size() && giver->find(key) == nullptr; ++step)
    giver = &types[(*giver)["like"].text];
  return (*giver)[key];
}

std::vector<std::string> tags_in(const Node& rules) {
  std::vector<std::string> tags = rules["tags"].words();
  for (const Node& type : rules["types"].children) {
    for (const std::string& tag : type["tags"].words()) {
      if (!std::ranges::contains(tags, tag)) tags.push_back(tag);
    }
  }
  return tags;
}

std::string head_count_in(const Node& rules) {
  const std::vector<Node>& tracks = rules["tracks"].children;
  int place = index_where(tracks, [](const Node& track) { return track.find("counts") != nullptr; });
  if (place != kNone) return tracks[place]["counts"].text == "strength" ? tracks[place].key : "";
  place = index_where(tracks,
                      [](const Node& track) { return track.find("on") == nullptr && track.find("until") == nullptr; });
  const auto starts_it = [&](const Node& type) { return type.find(tracks[place].key) != nullptr; };
  return place != kNone &&
                 (tracks[place]["start"].number > 0 || std::ranges::any_of(rules["types"].children, starts_it))
             ? tracks[place].key
             : "";
}

void give_grid(const Schema& schema, Node& rules) {
  if (const std::string& cells = rules["grid"]["cells"].text; cells == "squares" || cells == "hexes") return;
  const auto least_of = [&](const char* stat) {
    std::int64_t least = 0;
    for (const Node& type : rules["types"].children) {
      if (type[stat].number > 0 && (least == 0 || type[stat].number < least)) least = type[stat].number;
    }
    return least;
  };
  const std::int64_t slowest = least_of("move");
  const bool has_range = least_of("range") > 0;
  rules.open("grid").set("cells", Node::of("squares"));
  // The slowest go two.
  rules.open("grid").set("size", Node::of(std::max<std::int64_t>(slowest / 2, 1)));
  if (rules["grounds"].children.empty()) rules.set("grounds", schema.words["first_grounds"]);
  std::vector<Node>& phases = rules.open("phases").children;
  if (!phases.empty() && std::ranges::all_of(phases, [](const Node& phase) { return phase.find("moves") == nullptr; }))
    phases.front().set("moves", Node::of(slowest > 0 ? "unit.move" : "2"));
  for (Node& action : rules.open("actions").children) {
    if (has_range && action["at"].text == "enemy" && action["melee"].number == 0 && action.find("on_map") == nullptr)
      action.set("on_map", Node::of("distance <= unit.range and sight"));
  }
}

FormulaHelp help_at(const Draft& draft, const NodePath& path, bool with_names) {
  return formula_help(draft.root()["rules"], {path.begin() + 1, path.end()}, with_names);
}

std::string extended(const std::string& text, const std::string& word, bool sentence) {
  if (sentence) return joined({text, fmt::format("{{{}}}", word)}, " ");
  const std::string last = text.substr(text.find_last_of(" (") + 1);
  const bool in_number = is_digit(word.front()) && !last.empty() &&
                         last.find_first_not_of("-0123456789") == std::string::npos &&
                         (last != "-" || text == "-" || text.ends_with("(-"));
  // The 0 that an effect starts with is only there to be replaced.
  if (text == "0" && word.find_first_of("+*/<>=") == std::string::npos) return word;
  return joined({text, word}, in_number || text.ends_with('(') || word == ")" || word == "," ? "" : " ");
}

std::string shortened(const std::string& formula) {
  if (formula.empty()) return {};
  const std::size_t word = formula.find_last_of(" (", formula.size() - 2) + 1;
  const bool of_one =
      formula.ends_with(')') || formula.ends_with(',') || formula.size() == 1 || parse_integer(formula.substr(word));
  return tidy_line(formula.substr(0, of_one ? formula.size() - 1 : word), formula.size());
}

std::string whole_rules(const Draft& draft) { return write_toml(file_of("house-rules", draft.root()["rules"])); }

ReferenceSection read_back(const Draft& draft, const NodePath& path) {
  if (!is_rule(path) || path.size() < 3 || !is_among(" actions procedures tables ", path[1])) return {};
  const Node& list = draft.root()["rules"][path[1]];
  try {
    std::vector<ReferenceSection> sections =
        start_battle(write_toml(file_of("rulebook", draft.root()["rules"])), {})->info().reference.sections;
    std::erase_if(sections, [&](const ReferenceSection& section) {
      return section.grid.empty() == (path[1] == "tables") || section.title == "Troops";
    });
    const int place = path[1] == "tables"
                          ? index_where(list.children, [&](const Node& table) { return table.key == path[2]; })
                          : index_where(sections, [&](const ReferenceSection& section) {
                              return section.title == item_name(list[path[2]], 0);
                            });
    return place == kNone || place >= std::ssize(sections) ? ReferenceSection{} : sections[place];
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace adjutant::workshop
