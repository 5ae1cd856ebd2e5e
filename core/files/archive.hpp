#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/ids.hpp"
#include "core/base/text.hpp"

namespace adjutant {

using Names = std::span<const std::string_view>;

/// Reads or writes a record field by field, by name. A type lists its fields once, and that list serves TOML files and
/// saves alike, with every value checked as it comes in.
///
/// A field that is absent keeps the value that it had. So reading a second file over the first is an overlay, and
/// false flags, empty texts and empty lists need not be written. Items of a list have the name "".
class Archive {
 public:
  static constexpr std::size_t kMaxName = 120;
  static constexpr std::size_t kMaxProse = 8000;
  static constexpr std::size_t kMaxFormula = 500;

  virtual ~Archive() = default;

  /// One that reads overrides this, and the others here that are about reading.
  [[nodiscard]] virtual bool reading() const { return false; }
  /// Throws InputError, saying where in the file the reader stands.
  [[noreturn]] virtual void fail(std::string_view field, std::string_view problem) const;

  void flag(std::string_view name, bool& value);
  bool text(std::string_view name, std::string& value, std::size_t max_bytes = kMaxName);
  /// A text, for which a player may also write a bare number, true or false.
  void formula(std::string_view name, std::string& value);
  void words(std::string_view name, std::vector<std::string>& values, std::size_t max_count);

  template <class Number>
  void number(std::string_view name, Number& value, std::int64_t low, std::int64_t high) {
    value = static_cast<Number>(bounded(name, value, low, high));
  }

  /// A number that is not written when it is `usual`, which must be the value that the field starts with.
  template <class Number>
  void number(std::string_view name, Number& value, std::int64_t low, std::int64_t high, std::int64_t usual) {
    if (reading() || value != usual) number(name, value, low, high);
  }

  /// An enum, by the name at its place in `names`. An empty name is not written.
  template <class Enum>
  bool one_of(std::string_view name, Enum& value, Names names) {
    auto index = static_cast<std::size_t>(value);
    const bool present = named_index(name, index, names);
    value = static_cast<Enum>(index);
    return present;
  }

  /// An index into `items`, by the item's id. A negative index is not written.
  template <class Index, class Item>
  void reference(std::string_view name, Index& index, const std::vector<Item>& items) {
    std::string id = !reading() && index >= 0 ? items[index].id : "";
    if (!text(name, id) || !reading()) return;
    const int found = index_of(items, id);
    if (found == kNone) fail(name, fmt::format(R"(names "{}", which does not exist)", id));
    index = static_cast<Index>(found);
  }

  /// The body may run more than once, until every field in the file has been read.
  template <class Body>
  bool record(std::string_view name, Body&& body) {
    if (!enter_record(name)) return false;
    body();
    while (fields_remain()) body();
    leave();
    return true;
  }

  /// A list that is present replaces the old one.
  template <class List, class Each>
  void list(std::string_view name, List& items, std::size_t max_count, Each&& each) {
    auto count = static_cast<std::size_t>(items.size());
    if ((!reading() && count == 0) || !open_list(name, count, max_count)) return;
    if (reading()) {
      items.clear();
      items.resize(count);
    }
    for (auto& item : items) each(item);
    leave();
  }

  template <class List, class Each>
  void records(std::string_view name, List& items, std::size_t max_count, Each&& each) {
    list(name, items, max_count, [&](auto& item) { record("", [&] { each(item); }); });
  }

  /// A record whose keys are its items' ids. Reading changes the items that exist and adds the others.
  template <class Item, class Each>
  void keyed(std::string_view name, std::vector<Item>& items, std::size_t max_count, Each&& each) {
    if (!enter_record(name)) return;
    each_key(items, max_count, each);
    leave();
  }

  /// The same for whatever keys of the present record are left, so it comes after the record's other fields.
  template <class Item, class Each>
  void other_keys(std::vector<Item>& items, std::size_t max_count, Each&& each) {
    expect({.other_keys = true});
    each_key(items, max_count, each);
  }

  /// Keyed records. One that says `like = "id"` starts as a copy of an earlier one.
  template <class Item, class Each>
  void keyed_records(std::string_view name, std::vector<Item>& items, std::size_t max_count, Each&& each) {
    keyed(name, items, max_count, [&](Item& item) {
      const std::string id = item.id;
      record(id, [&] {
        int model = -1;
        reference("like", model, items);
        if (model >= 0) item = Item(items[model]);
        item.id = id;
        each(item);
      });
    });
  }

  // For lists that are not held in one container.
  bool open_list(std::string_view name, std::size_t& count, std::size_t max_count);
  virtual void leave() = 0;
  /// Reading a player's file: whether it has something at this dotted path below the present record.
  [[nodiscard]] virtual bool holds(std::string_view /*path*/) const { return false; }
  /// The same, for whether a field of the present record is itself a record.
  [[nodiscard]] virtual bool holds_record(std::string_view /*name*/) const { return false; }
  /// Reading a player's file: fails at any key of the present record that has not been read.
  void refuse_unread() { fields_remain(); }
  /// Reading: the first key of the present record that has not been read.
  [[nodiscard]] virtual std::optional<std::string> next_key() const { return std::nullopt; }

 protected:
  struct Limits {
    std::int64_t low = 0;
    std::int64_t high = 0;  ///< For a text, its bytes; for a list, its items.
    Names names;
    std::size_t usual = 0;  ///< Of those names.
    bool formula = false;
    bool other_keys = false;
  };

  /// Comes before a field that has any. The archive need do nothing about them.
  virtual void expect(const Limits& /*limits*/) {}
  // Each returns false when the field is absent.
  virtual bool integer_field(std::string_view name, std::int64_t& value) = 0;
  virtual bool boolean_field(std::string_view name, bool& value) = 0;
  virtual bool string_field(std::string_view name, std::string& value) = 0;
  virtual bool enter_record(std::string_view name) = 0;
  virtual bool enter_list(std::string_view name, std::size_t& count) = 0;
  /// Whether the record's body must run again. Fails when only unknown fields are left.
  virtual bool fields_remain() { return false; }

 private:
  template <class Item, class Each>
  void each_key(std::vector<Item>& items, std::size_t max_count, Each& each) {
    if (!reading()) {
      for (Item& item : items) each(item);
    }
    while (const auto id = next_id()) {
      auto found = std::ranges::find(items, *id, &Item::id);
      if (found == items.end()) {
        if (items.size() == max_count) fail(*id, fmt::format("is one too many: the limit is {}", max_count));
        found = items.emplace(items.end());
        found->id = *id;
      }
      each(*found);
    }
  }

  bool limited_text(std::string_view name, std::string& value, const Limits& limits);
  std::int64_t bounded(std::string_view name, std::int64_t value, std::int64_t low, std::int64_t high);
  bool named_index(std::string_view name, std::size_t& index, Names names);
  [[nodiscard]] std::optional<std::string> next_id() const;
};

}  // namespace adjutant
