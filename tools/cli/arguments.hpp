#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace adjutant::cli {

/// A command's words and its `--name value` options. Every fault is an InputError.
class Arguments {
 public:
  /// `valued` options take a value, as `--seed 3` or `--seed=3`; `switches` take none.
  Arguments(std::span<const std::string> arguments, const std::vector<std::string>& valued,
            const std::vector<std::string>& switches = {});

  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }
  /// The one word that the command takes, called `what` in messages.
  [[nodiscard]] const std::string& only_word(const std::string& what) const;
  [[nodiscard]] bool has(const std::string& name) const { return options_.contains(name); }
  [[nodiscard]] std::string text(const std::string& name, const std::string& usual = {}) const;
  [[nodiscard]] std::int64_t number(const std::string& name, std::int64_t usual, std::int64_t low,
                                    std::int64_t high) const;
  /// A value split at its commas.
  [[nodiscard]] std::vector<std::string> list(const std::string& name) const;

 private:
  std::vector<std::string> words_;
  std::map<std::string, std::string> options_;
};

}  // namespace adjutant::cli
