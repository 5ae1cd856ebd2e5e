#include "core/files/toml_archive.hpp"

#include <array>
#include <limits>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/toml_library.hpp"

namespace adjutant {
namespace {

// The parser bounds nested values but not dotted keys, which it also follows by recursion.
constexpr int kMaxDotsInLine = 500;

std::vector<const toml::key*> keys_as_written(const toml::table& table) {
  std::vector<const toml::key*> keys;
  for (const auto& [key, value] : table) keys.push_back(&key);
  std::ranges::stable_sort(keys, [](auto* a, auto* b) { return a->source().begin < b->source().begin; });
  return keys;
}

Node node_of(const toml::node& value, int depth) {  // NOLINT(misc-no-recursion): bounded here
  constexpr int kDeepest = 12;
  const auto line = value.source().begin.line;
  require(depth <= kDeepest, "Line {}: this is nested too deeply.", line);
  if (value.is_string()) return Node::of(value.as_string()->get());
  if (value.is_integer()) return Node::of(value.as_integer()->get());
  if (value.is_boolean()) return Node::flag(value.as_boolean()->get());
  require(value.is_table() || value.is_array(), "Line {}: fractions and dates are not used.", line);
  Node node{.kind = value.is_table() ? Node::Kind::Table : Node::Kind::List};
  if (const auto* table = value.as_table()) {
    for (const toml::key* key : keys_as_written(*table))
      node.children.emplace_back(node_of(*table->get(key->str()), depth + 1)).key = key->str();
  } else {
    for (const toml::node& item : *value.as_array()) node.children.push_back(node_of(item, depth + 1));
  }
  return node;
}

void note_lines(const toml::node& value, NodePath& path,
                std::map<NodePath, int>& lines) {  // NOLINT(misc-no-recursion): bounded here
  constexpr std::size_t kDeepest = 12;
  const auto note = [&](std::string key, const toml::node& child) {  // NOLINT(misc-no-recursion)
    path.push_back(std::move(key));
    lines[path] = static_cast<int>(child.source().begin.line);
    if (path.size() < kDeepest) note_lines(child, path, lines);
    path.pop_back();
  };
  if (const auto* table = value.as_table()) {
    for (const auto& [key, child] : *table) note(std::string(key.str()), child);
  }
  for (std::size_t place = 0; value.is_array_of_tables() && place < value.as_array()->size(); ++place)
    note(fmt::to_string(place), *value.as_array()->get(place));
}

class TomlArchive final : public Archive {
 public:
  explicit TomlArchive(const toml::table& root) { enter(root, ""); }

  [[nodiscard]] bool reading() const override { return true; }

  [[noreturn]] void fail(std::string_view field, std::string_view problem) const override {
    std::vector<std::string> path = collected(levels_, &Level::name);
    path.emplace_back(field);
    const Level& level = levels_.back();
    const toml::node* place = nullptr;
    if (const auto* table = level.node->as_table()) {
      place = table->get(field);
    } else if (level.next > 0) {
      place = level.node->as_array()->get(level.next - 1);
    }
    const auto line = (place != nullptr ? place : level.node)->source().begin.line;
    const std::string name = joined(path, ".");
    std::erase(path, "");
    throw InputError(fmt::format("Line {}: {} {}.", line, name.empty() ? "the file" : name, problem),
                     {path, static_cast<int>(line)});
  }

  [[nodiscard]] bool holds(std::string_view path) const override {
    return static_cast<bool>(levels_.back().node->at_path(path));
  }

  [[nodiscard]] bool holds_record(std::string_view name) const override {
    const auto* table = levels_.back().node->as_table();
    return table != nullptr && (*table)[name].is_table();
  }

  void leave() override { levels_.pop_back(); }

  [[nodiscard]] std::optional<std::string> next_key() const override {
    const auto& unread = levels_.back().unread;
    return unread.empty() ? std::nullopt : std::optional(std::string(unread.front()->str()));
  }

  bool fields_remain() override {
    if (const auto key = next_key()) {
      const std::string meant = nearest_name(*key, levels_.back().absent);
      fail(*key, meant.empty() ? "is not a known setting"
                               : fmt::format("is not a known setting. The nearest is `{}`", meant));
    }
    return false;
  }

 private:
  struct Level {
    const toml::node* node = nullptr;
    std::string name;
    std::vector<const toml::key*> unread;  ///< In the order written, which is the order of seats and cards.
    std::size_t next = 0;
    std::vector<std::string> absent;  ///< Keys that it could have had.
  };

  void enter(const toml::node& node, std::string_view name) {
    levels_.push_back({.node = &node, .name = std::string(name)});
    if (const auto* table = node.as_table()) levels_.back().unread = keys_as_written(*table);
  }

  const toml::node* take(std::string_view name, toml::node_type type, std::string_view expected) {
    Level& level = levels_.back();
    const toml::node* node = nullptr;
    if (const auto* table = level.node->as_table()) {
      node = table->get(name);
      if (node == nullptr && !level.unread.empty()) level.absent.emplace_back(name);
      std::erase_if(level.unread, [&](const toml::key* key) { return key->str() == name; });
    } else {
      node = level.node->as_array()->get(level.next++);
    }
    if (node != nullptr && node->type() != type) fail(name, fmt::format("must be {}", expected));
    return node;
  }

  template <class Value>
  bool read(std::string_view name, Value& value, toml::node_type type, std::string_view expected) {
    const auto* node = take(name, type, expected);
    if (node != nullptr) value = node->as<Value>()->get();
    return node != nullptr;
  }

  bool integer_field(std::string_view name, std::int64_t& value) override {
    return read(name, value, toml::node_type::integer, "a whole number");
  }
  bool boolean_field(std::string_view name, bool& value) override {
    return read(name, value, toml::node_type::boolean, "true or false");
  }
  void expect(const Limits& limits) override { formula_next_ = limits.formula; }

  bool string_field(std::string_view name, std::string& value) override {
    if (const Level& level = levels_.back(); formula_next_) {
      const toml::node_view given(level.node->is_table() ? level.node->as_table()->get(name)
                                                         : level.node->as_array()->get(level.next));
      std::int64_t number = 0;
      bool truth = false;
      if (given.is_floating_point())
        fail(name, "must be a whole number. For one and a half times, multiply by 3 and divide by 2");
      if (given.is_integer() && integer_field(name, number)) value = fmt::to_string(number);
      if (given.is_boolean() && boolean_field(name, truth)) value = truth ? "yes" : "no";
      if (given.is_integer() || given.is_boolean()) return true;
    }
    return read(name, value, toml::node_type::string, "text in quotes");
  }

  bool enter_record(std::string_view name) override {
    const auto* node = take(name, toml::node_type::table, "a table");
    if (node != nullptr) enter(*node, name);
    return node != nullptr;
  }

  bool enter_list(std::string_view name, std::size_t& count) override {
    const auto* node = take(name, toml::node_type::array, "a list in square brackets");
    if (node == nullptr) return false;
    count = node->as_array()->size();
    enter(*node, name);
    return true;
  }

  std::vector<Level> levels_;
  bool formula_next_ = false;
};

/// The commonest slips have plainer words than the library's.
std::string advice_on(const std::string& line, std::string_view fault) {
  if (std::ranges::any_of(std::array{"“", "”", "‘", "’"}, [&](const char* mark) {
        return line.contains(fmt::format("= {}", mark)) || line.contains(fmt::format("={}", mark)) ||
               line.ends_with(mark);
      }))
    return "It has curly quotation marks: use straight ones, as in \"Guards\".";
  if (fault.contains("cannot redefine") || fault.contains("cannot insert"))
    return "It names something that is written further up already. Put the two together there.";
  return fmt::format("{}.", fault);
}

toml::table parse(std::string_view written) {
  if (written.size() > kMaxFileBytes) throw InputError("The file is too large: the limit is 1 MB.");
  const std::string text = with_plain_line_ends(written);
  if (!is_plain_text(text)) throw InputError("The file is not text.");
  int line = 1;
  int dots = 0;
  for (char last = 0; const char letter : text) {
    // A run of them is a map's, and no key's.
    require(letter != '.' || last == '.' || ++dots <= kMaxDotsInLine, "Line {}: too many dots.", line);
    if (letter != ' ') last = letter;
    if (letter == '\n') {
      ++line;
      dots = 0;
    }
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const auto at = static_cast<int>(error.source().begin.line);
    const std::vector<std::string> lines = split(text, '\n');
    const std::string faulty = at >= 1 && at <= std::ssize(lines) ? lines[at - 1] : "";
    throw InputError(fmt::format("Line {}: this is not valid TOML. {}", at, advice_on(faulty, error.description())),
                     {.line = at});
  }
}

}  // namespace

void read_toml(std::string_view written, const std::function<void(Archive&)>& body) {
  const toml::table root = parse(written);
  TomlArchive archive(root);
  body(archive);
  archive.fields_remain();
}

Node parse_toml(std::string_view written) { return node_of(parse(written), 0); }

std::map<NodePath, int> lines_of(std::string_view written) {
  std::map<NodePath, int> lines;
  NodePath path;
  note_lines(parse(written), path, lines);
  return lines;
}

int line_of(const std::map<NodePath, int>& lines, NodePath path) {
  while (!path.empty() && !lines.contains(path)) path.pop_back();
  return path.empty() ? 0 : lines.at(path);
}

FileHeading read_heading(Archive& archive) {
  static constexpr std::array<std::string_view, 3> kKinds{"scenario", "house-rules", "rulebook"};
  constexpr int kFileFormat = 1;
  int format = kFileFormat;
  archive.number("format", format, 1, std::numeric_limits<int>::max());
  if (format > kFileFormat) archive.fail("format", "is newer than this Adjutant can read");
  FileHeading heading;
  if (!archive.one_of("kind", heading.kind, kKinds))
    archive.fail("", R"(must say kind = "scenario", "house-rules" or "rulebook")");
  if (heading.kind == FileKind::Rulebook) return {heading.kind, kOwnRulebook};
  if (!archive.text("game", heading.game)) archive.fail("", "must name its game");
  return heading;
}

}  // namespace adjutant
