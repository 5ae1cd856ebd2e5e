#include "core/files/document.hpp"

#include "core/base/text.hpp"

namespace adjutant {
namespace {

class DocumentWriter final : public Archive {
 public:
  explicit DocumentWriter(Node& root) : open_{&root} {}

  void leave() override { open_.pop_back(); }

 private:
  bool integer_field(std::string_view name, std::int64_t& value) override { return add(name, Node::of(value)); }
  bool boolean_field(std::string_view name, bool& value) override { return add(name, Node::flag(value)); }
  bool string_field(std::string_view name, std::string& value) override { return add(name, Node::of(value)); }
  bool enter_record(std::string_view name) override { return enter(name, {}); }
  bool enter_list(std::string_view name, std::size_t& /*count*/) override { return enter(name, Node::list()); }

  bool add(std::string_view name, Node value) {
    value.key = name;
    open_.back()->children.push_back(std::move(value));
    return true;
  }
  bool enter(std::string_view name, Node value) {
    add(name, std::move(value));
    open_.push_back(&open_.back()->children.back());
    return true;
  }

  std::vector<Node*> open_;
};

/// The number of children, if there is none such.
std::size_t place_of(const Node& parent, std::string_view name) {
  if (parent.kind != Node::Kind::List)
    return std::ranges::find(parent.children, name, &Node::key) - parent.children.begin();
  const long long place = parse_integer(name).value_or(-1);
  return place >= 0 && place < std::ssize(parent.children) ? static_cast<std::size_t>(place) : parent.children.size();
}

}  // namespace

Node Node::list(const std::vector<std::string>& words) {
  return {.kind = Kind::List, .children = collected(words, [](const std::string& word) { return of(word); })};
}

const Node* Node::find(std::string_view name) const {
  const std::size_t place = place_of(*this, name);
  return place < children.size() ? &children[place] : nullptr;
}

Node* Node::find(std::string_view name) {
  const std::size_t place = place_of(*this, name);
  return place < children.size() ? &children[place] : nullptr;
}

const Node& Node::operator[](std::string_view name) const {
  static const Node nothing;
  const Node* child = find(name);
  return child != nullptr ? *child : nothing;
}

const Node& Node::at(std::span<const std::string> path) const {
  const Node* node = this;
  for (const std::string& name : path) node = &(*node)[name];
  return *node;
}

std::vector<std::string> Node::words() const { return collected(children, &Node::text); }

std::int64_t Node::number_or(std::string_view name, std::int64_t usual) const {
  const Node* child = find(name);
  return child != nullptr ? child->number : usual;
}

Node& Node::set(std::string_view name, Node value) {
  value.key = kind == Kind::List ? "" : name;
  if (Node* child = find(name)) return *child = std::move(value);
  return children.emplace_back(std::move(value));
}

Node& Node::open(std::string_view name, Kind wanted) {
  Node* child = find(name);
  return child != nullptr ? *child : set(name, {.kind = wanted});
}

void Node::erase(std::string_view name) {
  if (const Node* child = find(name)) children.erase(children.begin() + (child - children.data()));
}

Node document_of(const std::function<void(Archive&)>& body) {
  Node root;
  DocumentWriter writer(root);
  body(writer);
  return root;
}

void overlay_document(Node& base, const Node& changes) {  // NOLINT(misc-no-recursion): a tree
  for (const Node& change : changes.children) {
    Node* old = base.find(change.key);
    if (old != nullptr && old->kind == Node::Kind::Table && change.kind == Node::Kind::Table) {
      overlay_document(*old, change);
    } else {
      base.set(change.key, change);
    }
  }
}

}  // namespace adjutant
