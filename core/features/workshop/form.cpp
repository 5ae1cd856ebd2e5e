#include "core/features/workshop/form.hpp"

#include "core/base/text.hpp"
#include "core/catalogue.hpp"
#include "core/features/workshop/items.hpp"
#include "core/features/workshop/rulebook_parts.hpp"

namespace adjutant::workshop {
namespace {

using Kind = Field::Kind;

constexpr std::size_t kMostSegments = 4;

void add_options(const Draft& draft, const NodePath& path, const std::string& source, std::vector<Option>& options) {
  const auto add = [&](const std::string& id, const std::string& name) {
    if (!std::ranges::contains(options, id, &Option::id)) options.push_back({id, name});
  };
  const std::string table = source.substr(source.find('.') + 1);
  if (source == "presets") {
    const auto scenario = std::ranges::find(built_in_scenarios(), draft.schema().game, &ScenarioInfo::game);
    for (const PresetInfo& preset : scenario->presets) add(preset.id, preset.name);
  } else if (source == "changeable" || source == "states" || source == "tracks") {
    for (const FormulaHelp::Name& name : help_at(draft, path, true).names) {
      if (name.changeable &&
          (source == "changeable" || (source == "states") == (name.kind == FormulaHelp::Name::Kind::Truth)))
        add(name.text, capitalised(name.english));
    }
  } else if (source == "commands") {
    for (const char* key : {"command", "name"}) {
      for (const NodePath& unit : draft.units()) {
        const std::string& name = draft.root().at(unit)[key].text;
        if (!name.empty()) add(name, name);
      }
    }
  } else if (source == "objectives") {
    for (const Node& objective : draft.battle()["objectives"].children)
      add(objective["name"].text, capitalised(objective["name"].text));
  } else if (source == "tags") {
    for (const std::string& tag : tags_in(draft.root()["rules"])) add(tag, words_for(tag));
  } else if (source.starts_with("rules.") || source.starts_with("file.")) {
    for (const Node& item :
         (source.starts_with("file.") ? draft.root().at(std::span(path).first(path[0] == "scenarios" ? 2 : 0))
                                      : draft.root()["rules"])[table]
             .children)
      add(item.key, item_name(item, 0));
  } else if (source.starts_with("traits.")) {
    for (const Node& item : draft.root()["rules"][table].children) {
      for (const std::string& trait : item["traits"].words())
        add(trait, fmt::format("Any: {}", lower_case(words_for(trait))));
    }
  } else {
    add(source.substr(0, source.find('=')), words_for(source.substr(source.find('=') + 1)));
  }
}

std::string name_among(const std::vector<Option>& options, const std::string& id) {
  const auto found = std::ranges::find(options, id, &Option::id);
  return found == options.end() ? id : found->name;
}

std::string in_words(const Node& value, const std::vector<Option>& options) {  // NOLINT(misc-no-recursion): a tree
  if (value.kind == Node::Kind::Flag) return value.number != 0 ? "on" : "off";
  if (value.kind == Node::Kind::Number)
    return value.number < 0 ? signed_number(static_cast<int>(value.number)) : fmt::to_string(value.number);
  if (value.kind == Node::Kind::Text) return name_among(options, value.text);
  std::vector<std::string> parts;
  for (std::size_t place = 0; const Node& child : value.children)
    parts.push_back(child.kind == Node::Kind::Table ? item_name(child, place++) : in_words(child, options));
  return joined(parts);
}

/// Such as a unit type that the base lacks, whose fields were nothing before.
bool is_part_of_new_rule(const Draft& draft, const NodePath& path) {
  return path.size() > 3 && draft.shape().at(NodePath{path[0], path[1]})->keyed &&
         draft.base_rules()[path[1]].find(path[2]) == nullptr;
}

/// A modifier's words, without the gaps that a battle fills in, and its dice.
std::string effect_of(const Node& item) {
  std::string says = item["says"].text;
  for (const char* gap : {"{in}", "{from}"}) says = replaced(says, gap, "it");
  return joined({replaced(says, "{card}", "the card"), says.empty() ? "" : in_words(item["dice"], {})}, ": ");
}

std::string difference_at(const Draft& draft, const NodePath& path, const std::vector<Option>& options) {
  if (!is_rule(path) || path.size() < 2 || draft.kind() == DraftKind::Rulebook) return {};
  const std::span within = std::span(path).subspan(1);
  // A list is changed whole.
  const Node* change = &draft.changes();
  for (std::size_t step = 0; step < within.size() && change != nullptr && change->kind == Node::Kind::Table; ++step)
    change = change->find(within[step]);
  if (change == nullptr || is_part_of_new_rule(draft, path)) return {};
  const Shape& shape = *draft.shape().at(path);
  const Node* old = draft.base_rules().at(within.first(within.size() - 1)).find(path.back());
  if (shape.usual.kind == Node::Kind::Table) return old == nullptr ? "new" : "changed";
  const std::string before = in_words(old != nullptr ? *old : shape.usual, options);
  if (before == in_words(draft.value(path), options)) return shape.has_items() ? "changed" : "";
  return fmt::format("was {}", before.empty() ? "none" : before);
}

/// There are always two.
bool is_sides(const NodePath& path) { return !path.empty() && path.back() == "sides" && !is_rule(path); }

bool is_sentence(const FieldHelp& help) { return help.options == std::vector<std::string>{"sentence"}; }

/// It has a page on which it is built by tapping names.
bool is_built(const Draft& draft, const NodePath& path) {
  const FieldHelp help = draft.schema().help_for(draft.shape(), path);
  const Shape& shape = *draft.shape().at(path);
  return is_sentence(help) || (shape.formula && (help.options.empty() || draft.shape().at(parent_of(path))->keyed));
}

/// A number for each stat and track. A unit that gives none has its type's.
std::vector<Field> rating_fields(const Draft& draft, const NodePath& record) {
  const Node& rules = draft.root()["rules"];
  const bool of_army = record.size() > 1 && record[record.size() - 2] == draft.schema().armies;
  std::vector<Field> fields;
  for (const auto& [id, name] : ratings_in(rules, of_army)) {
    if (draft.shape().at(record / id)->usual.key != "*") continue;
    Field& field = fields.emplace_back(field_at(draft, record / id));
    field.label = name;
    field.about = rules["tracks"].find(id) != nullptr ? "What this track starts at."
                                                      : (is_rule(record) ? "" : "In place of its type's.");
    if (draft.value(record).find(id) != nullptr) continue;
    field.number = is_rule(record) ? 0 : draft.number_of(draft.value(record), id);
    field.shown.clear();
    if (!is_rule(record) && !of_army)
      field.about = fmt::format("Unless it is given here, its type's: {}.", field.number);
  }
  return fields;
}

Kind kind_of(const Shape& shape, const FieldHelp& help, std::size_t options) {
  if (help.options == std::vector<std::string>{"cells"}) return Kind::Cells;
  switch (shape.usual.kind) {
    case Node::Kind::Flag:
      return Kind::Flag;
    case Node::Kind::Number:
      return Kind::Number;
    case Node::Kind::Text:
      if (!shape.names.empty() && options <= kMostSegments) return Kind::Choice;
      if (!shape.names.empty() || !help.options.empty()) return Kind::Link;
      return std::cmp_greater(shape.high, Archive::kMaxName) ? Kind::Prose : Kind::Text;
    default: {
      const bool of_texts = shape.usual.kind == Node::Kind::List && shape.fields.front().usual.kind == Node::Kind::Text;
      return of_texts && options == 0 && help.options.empty() ? Kind::Words : Kind::Link;
    }
  }
}

/// A row of numbers with a label each, or a small record, is shown where it stands.
bool stands_in_line(const Shape& shape, const FieldHelp& help) {
  if (shape.usual.kind == Node::Kind::List)
    return shape.fields.front().usual.kind == Node::Kind::Number && !help.options.empty();
  return shape.usual.kind == Node::Kind::Table && !shape.keyed && shape.fields.size() <= 2 && !shape.open &&
         std::ranges::none_of(shape.fields, &Shape::has_items);
}

std::vector<Field> items_of(const Draft& draft, const NodePath& path, const Shape& shape) {
  const Node& list = draft.value(path);
  const std::vector<Option> named =
      shape.fields.front().usual.kind == Node::Kind::Number ? options_at(draft, path) : std::vector<Option>{};
  std::vector<Field> fields;
  for (std::size_t place = 0; place < (named.empty() ? list.children.size() : named.size()); ++place) {
    Field& field = fields.emplace_back(
        field_at(draft, path / (named.empty() || !shape.keyed ? step_to(list, place) : named[place].id)));
    field.about.clear();
    if (shape.keyed && named.empty() && shape.fields.front().usual.kind != Node::Kind::Table) {
      field.label = name_among(options_at(draft, path), field.path.back());
      if (field.label == field.path.back()) field.label = words_for(field.label);
    } else if (field.kind == Kind::Number)
      field.label = named.empty() ? fmt::format("{} {}", field.label, place + 1) : named[place].name;
  }
  return fields;
}

std::vector<Field> fields_of(const Draft& draft, const NodePath& path,
                             const Shape& record) {  // NOLINT(misc-no-recursion)
  std::vector<Field> fields;
  const std::string& usual = draft.schema().entry_for("usual", draft.shape(), path).text;
  for (const Shape& shape : record.fields) {
    if (shape.usual.key == "*") {
      fields.append_range(rating_fields(draft, path));
      continue;
    }
    const NodePath inner = path / shape.usual.key;
    const FieldHelp help = draft.schema().help_for(draft.shape(), inner);
    const bool is_absent_map = inner.back() == "map" && !is_rule(inner) && draft.value(path).find("map") == nullptr;
    if (help.hidden || is_absent_map) continue;
    if (!stands_in_line(shape, help)) {
      fields.push_back(field_at(draft, inner));
      const bool is_set = draft.value(path).find(shape.usual.key) != nullptr &&
                          (path.size() != 1 || !is_among(" switches clock weather background ", shape.usual.key)) &&
                          draft.value(inner) != Node{.key = shape.usual.key};
      fields.back().seldom = !usual.empty() && !is_among(fmt::format(" {} ", usual), shape.usual.key) && !is_set;
      continue;
    }
    for (Field part : shape.has_items() ? items_of(draft, inner, shape) : fields_of(draft, inner, shape)) {
      part.label = fmt::format("{}: {}", help.label, lower_case(part.label));
      part.about =
          joined({fields.empty() || parent_of(fields.back().path) != inner ? help.about : "", part.about}, " ");
      fields.push_back(std::move(part));
    }
  }
  return fields;
}

void add_changes(const Draft& draft, const NodePath& path, const Node& changes,
                 const std::string& trail,  // NOLINT(misc-no-recursion)
                 std::vector<Field>& found) {
  for (const Node& change : changes.children) {
    Field field = field_at(draft, path / change.key);
    field.label = joined(
        {trail, field.kind == Kind::Number && draft.shape().at(path)->keyed ? words_for(change.key) : field.label});
    if (change.kind == Node::Kind::Table && field.was != "new") {
      add_changes(draft, field.path, change, field.label, found);
      continue;
    }
    field.shown =
        change.kind == Node::Kind::Table ? "new" : joined({field.shown.empty() ? "none" : field.shown, field.was});
    field.on_parents_page = change.kind != Node::Kind::Table;
    field.kind = Kind::Link;
    field.about = field.was = "";
    found.push_back(std::move(field));
  }
}

}  // namespace

std::string item_name(const Node& item, std::size_t place) {
  if (!item["title"].text.empty()) return item["title"].text;
  if (!item["name"].text.empty()) return item["name"].text;
  if (!item.key.empty()) return words_for(item.key);
  for (const char* key : {"says", "hex", "type", "command"}) {
    if (!item[key].text.empty()) return capitalised(item[key].text);
  }
  return format_either(item.find("through") != nullptr, "Road {}", "Row {}", place + 1);
}

std::string step_to(const Node& list, std::size_t place) {
  return list.kind == Node::Kind::List ? fmt::to_string(place) : list.children[place].key;
}

std::vector<Option> options_at(const Draft& draft, const NodePath& path) {
  const Shape& shape = *draft.shape().at(path);
  std::vector<Option> options;
  for (const std::string& name : (shape.has_items() ? shape.fields.front() : shape).names)
    if (!name.empty() || !shape.has_items()) options.push_back({name, name.empty() ? "None" : words_for(name)});
  for (const std::string& source : draft.schema().help_for(draft.shape(), path).options)
    add_options(draft, path, source, options);
  return options;
}

Field field_at(const Draft& draft, const NodePath& path) {
  const Shape& shape = *draft.shape().at(path);
  const FieldHelp help = draft.schema().help_for(draft.shape(), path);
  const Node& value = draft.value(path);
  Field field{.path = path,
              .label = help.label,
              .about = help.about,
              .number = value.number,
              .low = shape.low,
              .high = shape.high};
  if (is_built(draft, path)) {
    const std::string english = value.text.empty() || is_sentence(help) ? "" : help_at(draft, path, false).english;
    field.shown = english.empty() ? value.text : english;
    field.was = difference_at(draft, path, {});
    return field;
  }
  if (shape.usual.kind == Node::Kind::Text || shape.usual.kind == Node::Kind::List)
    field.options = options_at(draft, path);
  field.kind = kind_of(shape, help, field.options.size());
  field.shown = in_words(value, field.options);
  if (shape.keyed && shape.fields.front().formula)
    field.shown =
        joined(collected(value.children, [](const Node& change) { return words_for(replaced(change.key, ".", " ")); }));
  if (field.shown.empty() && path == NodePath{"preset"}) field.shown = "As usual";
  field.was = difference_at(draft, path, field.options);
  constexpr std::int64_t kWideRange = 9999;
  field.tall = std::cmp_greater(shape.high, Archive::kMaxProse);
  field.typed = field.kind == Kind::Number && draft.schema().by_rulebook && shape.high > kWideRange;
  // Such a limit stands for none.
  if (field.typed && std::abs(field.number) == shape.high)
    field = {.kind = field.kind,
             .path = path,
             .label = field.label,
             .about = field.about,
             .low = field.low,
             .high = field.high,
             .typed = true};
  if (field.kind == Kind::Number && draft.may_be_unset(path)) {
    --field.low;
    if (value.number <= field.low)
      field = {field.kind, path, field.label, field.about, "–", field.low, field.low, field.high};
  }
  if (shape.usual.kind != Node::Kind::Table || shape.keyed) return field;
  field.shown.clear();
  if (draft.shape().at(parent_of(path))->has_items()) {
    field.label = item_name(value, static_cast<std::size_t>(parse_integer(path.back()).value_or(0)));
    field.about.clear();
    if (draft.schema().by_rulebook && is_rule(path)) return field;
    if (shape.find("type") != nullptr && shape.find("type")->usual.key == "type")
      field.shown = name_among(options_at(draft, path / "type"), value["type"].text);

    field.shown = joined({field.shown, value.find("name") == nullptr ? "" : value["command"].text,
                          value[draft.schema().cell].text, effect_of(value),
                          !shape.open && shape.find("copies") != nullptr
                              ? counted(static_cast<int>(value["copies"].number), "copy", "copies")
                              : ""},
                         " · ");
  }
  return field;
}

Page page_at(const Draft& draft, const NodePath& path) {
  const Shape& shape = *draft.shape().at(path);
  const Field own = path.empty() ? Field{} : field_at(draft, path);
  Page page{.title = own.label, .about = own.about};
  if (const NodePath owner = path.size() > 2 ? parent_of(path) : NodePath{};
      !owner.empty() && draft.shape().at(parent_of(owner))->has_items())
    page.title = fmt::format("{}: {}", field_at(draft, owner).label, lower_case(own.label));
  const Node::Kind holds = (shape.has_items() ? shape.fields.front() : shape).usual.kind;
  if (is_built(draft, path)) {
    page.formula = help_at(draft, path, true);
    page.sentence = is_sentence(draft.schema().help_for(draft.shape(), path));
  } else if (holds == Node::Kind::Text && !shape.keyed) {
    page.options = own.options;
    page.many = shape.has_items();
    page.picked = page.many ? draft.value(path).words() : std::vector{draft.value(path).text};
    if (!page.many && shape.names.empty() && may_be_blank(draft, path))
      page.options.insert(page.options.begin(), {"", "None, or the usual"});
  } else if (shape.has_items()) {
    page.fields = items_of(draft, path, shape);
    const bool of_values = shape.keyed && holds != Node::Kind::Table;
    const bool own_values =
        of_values && draft.schema().by_rulebook && draft.schema().help_for(draft.shape(), path).options.empty();
    if (of_values && holds == Node::Kind::Text) page.to_add = options_at(draft, path);
    std::erase_if(page.to_add, [&](const Option& option) { return draft.value(path).find(option.id) != nullptr; });
    page.can_add = !is_sides(path) && (shape.keyed ? !of_values || own_values : std::ssize(page.fields) < shape.high);
    page.needs_name = shape.keyed && page.can_add;
    page.can_remove =
        ((!shape.keyed && holds == Node::Kind::Number) || (own_values && !shape.fields.front().formula)) &&
        !page.fields.empty();
  } else {
    page.fields = fields_of(draft, path, shape);
    page.can_add = page.needs_name = shape.open && is_rule(path);
  }
  if (path.empty() || !draft.shape().at(parent_of(path))->has_items()) return page;
  const bool keyed_rule = is_rule(path) && draft.shape().at(parent_of(path))->keyed;
  const bool in_base =
      keyed_rule && draft.base_rules().at(std::span(path).subspan(1, path.size() - 2)).find(path.back()) != nullptr;
  page.can_copy = !is_sides(parent_of(path)) && !page.formula && parent_of(path) != NodePath{"rules", "nations"};
  page.can_remove = !is_sides(parent_of(path)) && !in_base;
  page.can_reorder = (!keyed_rule || draft.kind() == DraftKind::Rulebook) && !page.formula;
  return page;
}

std::vector<Field> changed_rules(const Draft& draft) {
  std::vector<Field> found;
  add_changes(draft, {"rules"}, draft.changes(), "", found);
  return found;
}

}  // namespace adjutant::workshop
