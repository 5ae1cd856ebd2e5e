#include "core/features/workshop/draft.hpp"

#include "core/features/workshop/comments.hpp"
#include "core/features/workshop/proportion.hpp"
#include "core/files/layered_rules.hpp"

namespace adjutant::workshop {
namespace {

Node heading(std::string_view kind, std::string_view game) {
  Node file;
  file.set("format", Node::of(1));
  file.set("kind", Node::of(std::string(kind)));
  file.set("game", Node::of(std::string(game)));
  return file;
}

/// By the game's own reader, so that `like` and every limit mean what they do in play.
Node rules_of(const Schema& schema, const Node& file, bool with_its_own) {
  Node house = heading("house-rules", schema.game);
  for (const char* key : {"preset", "modules", with_its_own ? "rules" : ""}) {
    if (const Node* node = file.find(key)) house.set(key, *node);
  }
  return game_module(schema.game).rules_under({.house_rules = write_toml(house)});
}

/// The base of a scenario that has a clock or arrivals has their switches on, as it has in play.
void switch_on_extras(const Schema& schema, const Node& file, Node& base, Node& rules) {
  const auto arrives = [&](const NodePath& unit) { return file.at(unit)["arrives"].number > 0; };
  const bool arrivals = std::ranges::any_of(schema.units_in(file), arrives);
  for (const auto& [key, written] :
       {std::pair("clock", file["rules"].find("clock") != nullptr), {"reinforcements", arrivals}}) {
    if (!written) continue;
    base.open("switches").set(key, Node::flag(true));
    if (file["rules"]["switches"].find(key) == nullptr) rules.open("switches").set(key, Node::flag(true));
  }
}

/// Whoever sets a time or an arrival means it to count, even in a copy of a scenario that left them as extras.
void switch_on_for(const NodePath& path, Node& root) {
  const bool of_clock = is_rule(path) && path.size() > 2 && path[1] == "clock";
  if (of_clock || path.back() == "arrives")
    root.open("rules").open("switches").set(of_clock ? "clock" : "reinforcements", Node::flag(true));
}

/// A side that has one army, of the same name, is renamed with it.
void rename_side(const Schema& schema, const NodePath& path, const std::string& name, Node& root) {
  if (path.size() != 3 || path[0] != schema.armies || path[2] != "name") return;
  const Node& army = root[schema.armies][path[1]];
  const auto allied = [&](const Node& other) { return other["side"] == army["side"]; };
  Node* side = army.find("side") == nullptr ? nullptr : root.open("sides").find(army["side"].text);
  if (side != nullptr && (*side)["name"].text == army["name"].text &&
      std::ranges::count_if(root[schema.armies].children, allied) == 1)
    side->set("name", Node::of(name));
}

/// Line by line, so that paragraphs survive.
std::string tidy_prose(const std::string& text, std::size_t most) {
  std::string tidy;
  for (const std::string& line : split(text, '\n')) {
    if (tidy.size() < most) tidy += tidy_line(line, most - tidy.size()) + "\n";
  }
  tidy.erase(tidy.find_last_not_of('\n') + 1);
  return tidy;
}

}  // namespace

Node& open_path(Node& root, const Shape& shape, const NodePath& path) {
  Node* node = &root;
  const Shape* field = &shape;
  for (const std::string& key : path) {
    field = field->find(key);
    if (field == nullptr) throw InputError("There is no such field.");
    Node* child = node->find(key);
    node = child != nullptr ? child : &node->set(key, field->usual);
  }
  return *node;
}

Draft::Draft(std::string_view toml) {
  const Node file = parse_toml(toml);
  if (file["kind"].text == "rulebook") {
    *this = of_rulebook(std::string(toml));
    return;
  }
  kind_ = file["kind"].text == "scenario" ? DraftKind::Scenario : DraftKind::HouseRules;
  schema_ = &schema_of(file["game"].text);
  load(write_toml(file));
}

Draft Draft::of_rulebook(std::string text) {
  Draft draft;
  draft.kind_ = DraftKind::Rulebook;
  draft.schema_ = &schema_of(kOwnRulebook);
  draft.base_ = rules_of(*draft.schema_, {}, false);
  draft.root_.set("rules", draft.base_);
  draft.load(std::move(text));
  return draft;
}

Draft Draft::blank(std::string_view game, DraftKind kind) {
  if (kind == DraftKind::Rulebook) return of_rulebook(schema_of(kOwnRulebook).words["blank_rulebook"].text);
  const bool scenario = kind == DraftKind::Scenario;
  Node file = heading(scenario ? "scenario" : "house-rules", game);
  overlay_document(file, parse_toml(scenario ? schema_of(game).words["blank"].text : "name = 'Our house rules'"));
  return Draft(write_toml(file));
}

Draft Draft::revising(std::string_view game, Node rules) {
  Draft draft;
  draft.kind_ = DraftKind::Revision;
  draft.schema_ = &schema_of(game);
  draft.base_ = std::move(rules);
  draft.load(write_toml(heading("house-rules", game)));
  return draft;
}

void Draft::load_rulebook(std::string text) {
  toml_ = std::move(text);
  try {
    Node file;
    Node& written = file.set("rules", parse_toml(toml_));
    Node scenarios = written["scenarios"];
    for (const char* key : {"format", "kind", "scenarios"}) written.erase(key);
    Node rules = rules_of(*schema_, file, true);
    root_ = {};
    root_.set("rules", std::move(rules));
    root_.set("scenarios", std::move(scenarios));
    has_forms_ = true;
  } catch (const InputError&) {
    has_forms_ = false;
  }
}

std::string Draft::rulebook_text(const Node& root, Node rules) const {
  require(has_forms_, "Put the text right first.");
  rules.children.insert(rules.children.begin(), Node{.kind = Node::Kind::Text, .key = "kind", .text = "rulebook"});
  if (!root["scenarios"].children.empty()) rules.set("scenarios", root["scenarios"]);
  const std::string text = with_comments_of(toml_, write_toml(rules, true));
  // As for any other draft, a change that cannot be read back is refused.
  Node file;
  file.set("rules", difference(base_, root["rules"], schema_->shapes.rules));
  rules_of(*schema_, file, true);
  return text;
}

void Draft::load(std::string toml) {
  if (kind_ == DraftKind::Rulebook) return load_rulebook(std::move(toml));
  Node file = parse_toml(toml);
  Node base = kind_ == DraftKind::Revision ? base_ : rules_of(*schema_, file, false);
  Node rules = kind_ == DraftKind::Revision ? base_ : rules_of(*schema_, file, true);
  if (kind_ == DraftKind::Revision) overlay_document(rules, file["rules"]);
  if (kind_ == DraftKind::Scenario) switch_on_extras(*schema_, file, base, rules);
  changes_ = difference(base, rules, schema_->shapes.rules);
  file.set("rules", std::move(rules));
  root_ = std::move(file);
  base_ = std::move(base);
  toml_ = std::move(toml);
}

std::string Draft::title() const {
  if (kind_ == DraftKind::Revision) return "The rules of this battle";
  const HouseRulesHeading rules{.name = root_["name"].text, .version = static_cast<int>(root_.number_or("version", 1))};
  if (kind_ == DraftKind::Rulebook)
    return root_["rules"]["title"].text.empty() ? "Untitled" : root_["rules"]["title"].text;
  const std::string title = kind_ == DraftKind::Scenario ? root_["title"].text : rules.title();
  return title.empty() ? "Untitled" : title;
}

std::vector<NodePath> Draft::units() const {
  std::vector<NodePath> paths = schema_->units_in(battle());
  for (NodePath& path : paths) path.insert_range(path.begin(), battle_path());
  return paths;
}

const Node& Draft::value(const NodePath& path) const {
  const Node* written = path.empty() ? &root_ : root_.at(parent_of(path)).find(path.back());
  return written != nullptr ? *written : shape().at(path)->usual;
}

void Draft::change(const std::function<void(Node&)>& edit, const NodePath& typing) {
  Node file = root_;
  edit(file);
  if (kind_ == DraftKind::Scenario || file["scenarios"].find(scenario) != nullptr)
    follow_armies(*schema_, battle(), battle_in(file));
  Node changes = difference(base_, file["rules"], schema_->shapes.rules);
  if (kind_ == DraftKind::Rulebook) {
    if (file != root_) step_to(rulebook_text(file, std::move(changes)), typing);
    return;
  }
  file.erase("rules");
  if (!changes.children.empty()) file.set("rules", std::move(changes));
  step_to(write_toml(file), typing);
}

void Draft::rewrite(std::string text) {
  require(text.size() <= kMaxFileBytes, "The text is too long: the limit is 1 MB.");
  step_to(std::move(text), {"text"});
}

void Draft::step_to(std::string toml, const NodePath& typing) {
  constexpr std::size_t kMostSteps = 200;
  std::string before = toml_;
  load(std::move(toml));
  if (toml_ == before) return;
  if (typing.empty() || typing != typing_) earlier_.push_back(std::move(before));
  if (earlier_.size() > kMostSteps) earlier_.erase(earlier_.begin());
  typing_ = typing;
}

bool Draft::may_be_unset(const NodePath& path) const {
  const Shape& field = *shape().at(path);
  return !is_rule(path) && !field.usual.key.empty() && field.usual.number < field.low;
}

void Draft::set(const NodePath& path, Node value) {
  const Shape& field = *shape().at(path);
  bool blank = value.number == 0 && value.children.empty();
  if (value.kind == Node::Kind::Number) {
    blank = value.number < field.low && may_be_unset(path);
    value.number = std::clamp(value.number, field.low, field.high);
  } else if (value.kind == Node::Kind::Text) {
    const auto most = static_cast<std::size_t>(field.high);
    // A table's cells keep their tabs.
    if (most <= Archive::kMaxProse)
      value.text = most == Archive::kMaxProse ? tidy_prose(value.text, most) : tidy_line(value.text, most);
    // An item of a list would go with its text.
    if (value.text.empty() && shape().at(parent_of(path))->keyed)
      value.text = field.formula ? "0" : words_for(path.back());
    blank = value.text.empty();
  }
  const std::vector<std::string> options = schema_->help_for(shape(), path).options;
  const bool typed = value.kind == Node::Kind::Text && field.names.empty() &&
                     (options.empty() || options == std::vector<std::string>{"sentence"});
  change(
      [&](Node& root) {
        if (kind_ == DraftKind::Scenario && !blank) switch_on_for(path, root);
        if (kind_ == DraftKind::Scenario) rename_side(*schema_, path, value.text, root);
        Node& parent = open_path(root, shape(), parent_of(path));
        if (blank) return parent.erase(path.back());
        // A row of numbers may stop short of the one that is being set.
        if (parent.kind == Node::Kind::List && value.kind == Node::Kind::Number && parent.find(path.back()) == nullptr)
          parent.children.resize(parse_integer(path.back()).value_or(0), Node::of(0));
        parent.set(path.back(), value);
      },
      typed ? path : NodePath{});
}

void Draft::undo() {
  if (earlier_.empty()) return;
  load(earlier_.back());
  earlier_.pop_back();
  typing_.clear();
}

}  // namespace adjutant::workshop
