#pragma once

#include <optional>
#include <string>
#include <vector>

namespace adjutant {

/// A key-value store of ASCII text, such as the browser's local storage. Nothing here throws.
class Storage {
 public:
  virtual ~Storage() = default;

  [[nodiscard]] virtual std::optional<std::string> read(const std::string& key) const = 0;
  /// False when the store is full or blocked; the old value then stays.
  [[nodiscard]] virtual bool write(const std::string& key, const std::string& value) = 0;
  virtual void erase(const std::string& key) = 0;
  [[nodiscard]] virtual std::vector<std::string> keys() const = 0;
};

}  // namespace adjutant
