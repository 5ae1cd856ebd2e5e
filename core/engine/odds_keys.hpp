#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/engine/error.hpp"

namespace adjutant {

/// The key=value words of a quick combat. Everything here throws InputError, naming the key.
class OddsKeys {
 public:
  OddsKeys(std::map<std::string, std::string> given, const std::vector<std::string>& known);

  [[nodiscard]] bool has(const std::string& key) const { return given_.contains(key); }
  [[nodiscard]] std::string word(const std::string& key, const std::string& usual) const;
  [[nodiscard]] int number(const std::string& key, int usual, int low, int high) const;
  [[nodiscard]] bool flag(const std::string& key) const;
  /// Its place among `names`. With no usual value, the key must be given.
  [[nodiscard]] int one_of(const std::string& key, const std::string& usual,
                           const std::vector<std::string>& names) const;

  /// The index of the item with that id.
  template <class Item>
  [[nodiscard]] int id(const std::string& key, const std::string& usual, const std::vector<Item>& items) const {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items) names.push_back(item.id);
    return one_of(key, usual, names);
  }

 private:
  std::map<std::string, std::string> given_;
};

}  // namespace adjutant
