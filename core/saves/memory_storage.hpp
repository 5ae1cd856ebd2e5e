#pragma once

#include <map>

#include "core/saves/storage.hpp"

namespace adjutant {

class MemoryStorage : public Storage {
 public:
  [[nodiscard]] std::optional<std::string> read(const std::string& key) const override {
    const auto found = values.find(key);
    return found == values.end() ? std::nullopt : std::optional(found->second);
  }
  [[nodiscard]] bool write(const std::string& key, const std::string& value) override {
    values[key] = value;
    return true;
  }
  void erase(const std::string& key) override { values.erase(key); }
  [[nodiscard]] std::vector<std::string> keys() const override {
    std::vector<std::string> all;
    all.reserve(values.size());
    for (const auto& [key, value] : values) all.push_back(key);
    return all;
  }

  std::map<std::string, std::string> values;
};

}  // namespace adjutant
