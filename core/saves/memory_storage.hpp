#pragma once

#include <map>
#include <ranges>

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
    return std::views::keys(values) | std::ranges::to<std::vector>();
  }

  std::map<std::string, std::string> values;
};

}  // namespace adjutant
