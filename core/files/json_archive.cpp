#include "core/files/json_archive.hpp"

#include <sstream>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/files/json_library.hpp"
#include "core/files/save_size.hpp"

namespace adjutant {
namespace {

constexpr int kMaxNesting = 24;

class JsonWriter final : public Archive {
 public:
  explicit JsonWriter(std::ostream& stream) : json_(stream, cereal::JSONOutputArchive::Options::NoIndent()) {}

  void leave() override { json_.finishNode(); }

 private:
  // cereal keeps the pointer until it writes the name, and ignores it inside a list.
  void set_name(std::string_view name) {
    name_ = name;
    json_.setNextName(name_.c_str());
  }

  template <class Value>
  bool write(std::string_view name, const Value& value) {
    set_name(name);
    json_.writeName();
    json_.saveValue(value);
    return true;
  }

  bool integer_field(std::string_view name, std::int64_t& value) override { return write(name, value); }
  bool boolean_field(std::string_view name, bool& value) override { return write(name, value); }
  bool string_field(std::string_view name, std::string& value) override { return write(name, value); }
  bool enter_record(std::string_view name) override {
    set_name(name);
    json_.startNode();
    return true;
  }
  bool enter_list(std::string_view name, std::size_t& /*count*/) override {
    enter_record(name);
    json_.makeArray();
    return true;
  }

  cereal::JSONOutputArchive json_;
  std::string name_;
};

/// cereal can only say that a field is absent by throwing, which is slow. So this takes a field when it comes next,
/// and has the record's body run again until all have been taken: any order reads, and the usual one in a single pass.
class JsonReader final : public Archive {
 public:
  explicit JsonReader(std::istream& stream) : json_(stream) {}

  [[nodiscard]] bool reading() const override { return true; }

  [[noreturn]] void fail(std::string_view field, std::string_view problem) const override {
    std::vector<std::string> path = collected(levels_, &Level::name);
    path.push_back(tidy_line(field, kMaxName));
    throw InputError(fmt::format("Its {} {}.", joined(path, "."), problem));
  }

  void leave() override {
    json_.finishNode();
    levels_.pop_back();
  }

  [[nodiscard]] std::optional<std::string> next_key() const override {
    const char* key = json_.getNodeName();
    return key == nullptr ? std::nullopt : std::optional<std::string>(key);
  }

 private:
  struct Level {
    std::string name;
    bool list = false;
    bool progress = false;
  };

  bool comes_next(std::string_view name) {
    const char* key = json_.getNodeName();
    if (!levels_.back().list && (key == nullptr || name != key)) return false;
    levels_.back().progress = true;
    return true;
  }

  template <class Value>
  bool read(std::string_view name, Value& value) {
    if (!comes_next(name)) return false;
    json_.loadValue(value);
    return true;
  }

  bool enter(std::string_view name, bool list) {
    if (!comes_next(name)) return false;
    json_.startNode();
    levels_.push_back({.name = std::string(name), .list = list});
    return true;
  }

  bool integer_field(std::string_view name, std::int64_t& value) override { return read(name, value); }
  bool boolean_field(std::string_view name, bool& value) override { return read(name, value); }
  bool string_field(std::string_view name, std::string& value) override { return read(name, value); }
  bool enter_record(std::string_view name) override { return enter(name, false); }

  bool enter_list(std::string_view name, std::size_t& count) override {
    if (!enter(name, true)) return false;
    cereal::size_type size = 0;
    json_.loadSize(size);
    count = static_cast<std::size_t>(size);
    return true;
  }

  bool fields_remain() override {
    const auto key = next_key();
    if (key && !levels_.back().progress) fail(*key, "is not a known field");
    levels_.back().progress = false;
    return key.has_value();
  }

  cereal::JSONInputArchive json_;
  std::vector<Level> levels_{1};
};

/// The parser recurses, so deep nesting would overflow the stack; and it ends a string at an escaped NUL.
void check_before_parsing(std::string_view json) {
  int depth = 0;
  std::size_t values = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char letter = json[at];
    if (letter == '\0' || (letter == '\\' && json.substr(++at, 5) == "u0000")) throw InputError("It holds a NUL.");
    if (letter == '"') quoted = !quoted;
    if (quoted) continue;
    if ((letter == ',' || letter == '[' || letter == '{') && ++values > SaveSize::kMaxValues)
      throw InputError("It holds more than the limit of 1,500,000 values.");
    if (letter == '}' || letter == ']') --depth;
    if ((letter == '{' || letter == '[') && ++depth > kMaxNesting) throw InputError("It is nested too deeply.");
  }
}

constexpr const char* kNotLaidOut = "Its contents are not laid out as a battle's are.";

Node node_of(const CEREAL_RAPIDJSON_NAMESPACE::Value& value) {  // NOLINT(misc-no-recursion): its depth has been checked
  constexpr std::size_t kLongestText = 1'000'000;
  require(!value.IsString() || value.GetStringLength() <= kLongestText, "A text in it is too long: the limit is 1 MB.");
  if (value.IsString()) return Node::of(value.GetString());
  if (value.IsBool()) return Node::flag(value.GetBool());
  if (!value.IsArray() && !value.IsObject()) return Node::of(value.GetInt64());
  Node node{.kind = value.IsArray() ? Node::Kind::List : Node::Kind::Table};
  node.children.reserve(value.IsArray() ? value.Size() : value.MemberCount());
  if (value.IsArray()) {
    for (const auto& item : value.GetArray()) node.children.push_back(node_of(item));
  } else {
    for (const auto& field : value.GetObject())
      node.children.emplace_back(node_of(field.value)).key = field.name.GetString();
  }
  return node;
}

void write_children(Archive& archive, const Node& parent) {  // NOLINT(misc-no-recursion): a tree
  for (const Node& node : parent.children) {
    std::size_t count = node.children.size();
    auto [text, number, flag] = std::tuple(node.text, node.number, node.number != 0);
    if (node.kind == Node::Kind::Text) archive.text(node.key, text);
    if (node.kind == Node::Kind::Number) archive.number(node.key, number, number, number);
    if (node.kind == Node::Kind::Flag) archive.flag(node.key, flag);
    if (node.kind == Node::Kind::Table)
      archive.record(node.key, [&] { write_children(archive, node); });  // NOLINT(misc-no-recursion)
    if (node.kind != Node::Kind::List || count == 0) continue;
    archive.open_list(node.key, count, count);
    write_children(archive, node);
    archive.leave();
  }
}

}  // namespace

std::string write_json(const ArchiveBody& body) {
  std::ostringstream stream;
  {
    // cereal finishes the text only when the archive is destroyed.
    JsonWriter writer(stream);
    body(writer);
  }
  return std::move(stream).str();
}

void read_json(const std::string& json, const ArchiveBody& body) {
  check_before_parsing(json);
  std::istringstream stream(json);
  try {
    JsonReader reader(stream);
    body(reader);
  } catch (const cereal::Exception&) {
    throw InputError(kNotLaidOut);
  }
}

Node parse_json(const std::string& json) {
  check_before_parsing(json);
  try {
    CEREAL_RAPIDJSON_NAMESPACE::Document document;
    if (!document.Parse(json.c_str()).HasParseError() && document.IsObject()) return node_of(document);
  } catch (const cereal::Exception&) {
    throw InputError(kNotLaidOut);
  }
  throw InputError(kNotLaidOut);
}

std::string write_json(const Node& document) {
  return write_json([&](Archive& archive) { write_children(archive, document); });
}

}  // namespace adjutant
