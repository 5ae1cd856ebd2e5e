#include "core/files/shape.hpp"

namespace adjutant {
namespace {

/// A file with every record and list present, one item in each, and no value.
class Surveyor final : public Archive {
 public:
  explicit Surveyor(Shape& root) : open_{&root} {}

  [[nodiscard]] bool reading() const override { return true; }

  void leave() override { open_.pop_back(); }
  [[nodiscard]] std::optional<std::string> next_key() const override {
    Shape& record = *open_.back();
    const bool given = record.open ? !record.fields.empty() && record.fields.back().usual.key == "*"
                                   : std::exchange(record.keyed, true);
    return given ? std::nullopt : std::optional<std::string>("*");
  }

 private:
  void expect(const Limits& limits) override {
    next_.low = limits.low;
    next_.high = limits.high;
    next_.formula = limits.formula;
    open_.back()->open = open_.back()->open || limits.other_keys;
    if (limits.names.empty()) return;
    next_.names.assign(limits.names.begin(), limits.names.end());
    next_.usual.text = limits.usual < limits.names.size() ? limits.names[limits.usual] : "";
  }

  bool integer_field(std::string_view name, std::int64_t& value) override { return !add(name, Node::of(value)); }
  bool boolean_field(std::string_view name, bool& value) override { return !add(name, Node::flag(value)); }
  bool string_field(std::string_view name, std::string& value) override {
    // It is a way to write a record, and no part of one.
    if (name == "like") {
      next_ = {};
      return false;
    }
    return !add(name, Node::of(next_.names.empty() ? value : next_.usual.text));
  }
  bool enter_record(std::string_view name) override { return enter(name, {}); }
  bool enter_list(std::string_view name, std::size_t& count) override {
    Node list = Node::list();
    // One that a blank record has already is always as long.
    list.children.assign(count, Node::of(0));
    count = std::max<std::size_t>(count, 1);
    return enter(name, std::move(list));
  }

  bool add(std::string_view name, Node usual) {
    usual.key = name;
    next_.usual = std::move(usual);
    open_.back()->fields.push_back(std::exchange(next_, {}));
    return true;
  }
  bool enter(std::string_view name, Node usual) {
    add(name, std::move(usual));
    open_.push_back(&open_.back()->fields.back());
    return true;
  }

  std::vector<Shape*> open_;
  Shape next_;
};

/// Whether two values are the same, though one may leave out what is usual.
bool same(const Node* one, const Node* other, const Shape& shape) {  // NOLINT(misc-no-recursion): a tree
  const Node& left = one != nullptr ? *one : shape.usual;
  const Node& right = other != nullptr ? *other : shape.usual;
  if (shape.usual.kind == Node::Kind::Table) return difference(left, right, shape).children.empty();
  if (left.text != right.text || left.number != right.number || left.children.size() != right.children.size())
    return false;
  for (std::size_t item = 0; item < left.children.size(); ++item) {
    if (!same(&left.children[item], &right.children[item], shape.fields.front())) return false;
  }
  return true;
}

}  // namespace

const Shape* Shape::find(std::string_view key) const {
  if (has_items()) return &fields.front();
  const auto found =
      std::ranges::find(fields, key, [](const Shape& field) -> std::string_view { return field.usual.key; });
  if (found != fields.end()) return &*found;
  return open ? &fields.back() : nullptr;
}

const Shape* Shape::at(std::span<const std::string> path) const {
  const Shape* shape = this;
  for (const std::string& key : path) shape = shape != nullptr ? shape->find(key) : nullptr;
  return shape;
}

Shape shape_of(const std::function<void(Archive&)>& body) {
  Shape root;
  Surveyor surveyor(root);
  body(surveyor);
  return root;
}

Node difference(const Node& base, const Node& changed, const Shape& shape) {  // NOLINT(misc-no-recursion): a tree
  Node changes;
  const auto compare = [&](const std::string& key, const Shape& field) {  // NOLINT(misc-no-recursion)
    const Node* value = changed.find(key);
    const bool is_new = (shape.keyed || field.usual.key == "*") && base.find(key) == nullptr && value != nullptr;
    if (field.usual.kind == Node::Kind::Table) {
      Node inner = difference(base[key], changed[key], field);
      if (is_new || !inner.children.empty()) changes.set(key, std::move(inner));
    } else if (is_new || !same(base.find(key), value, field)) {
      changes.set(key, value != nullptr ? *value : field.usual);
    }
  };
  if (shape.keyed) {
    for (const Node& item : changed.children) compare(item.key, shape.fields.front());
  } else {
    for (const Shape& field : shape.fields) compare(field.usual.key, field);
    for (const Node& other : changed.children) {
      if (shape.open && shape.find(other.key) == &shape.fields.back()) compare(other.key, shape.fields.back());
    }
  }
  return changes;
}

}  // namespace adjutant
