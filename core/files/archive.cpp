#include "core/files/archive.hpp"

namespace adjutant {

void Archive::fail(std::string_view field, std::string_view problem) const {
  throw InputError(fmt::format("{} {}.", field, problem));
}

void Archive::flag(std::string_view name, bool& value) {
  if (reading() || value) boolean_field(name, value);
}

bool Archive::text(std::string_view name, std::string& value, std::size_t max_bytes) {
  return limited_text(name, value, {.high = static_cast<std::int64_t>(max_bytes)});
}

void Archive::formula(std::string_view name, std::string& value) {
  limited_text(name, value, {.high = kMaxFormula, .formula = true});
}

bool Archive::limited_text(std::string_view name, std::string& value, const Limits& limits) {
  if (!reading()) return (!value.empty() || name.empty()) && string_field(name, value);
  expect(limits);
  if (!string_field(name, value)) return false;
  if (std::ssize(value) > limits.high) fail(name, fmt::format("is too long: the limit is {} bytes", limits.high));
  if (!is_plain_text(value)) fail(name, "holds characters that are not text");
  return true;
}

void Archive::words(std::string_view name, std::vector<std::string>& values, std::size_t max_count) {
  list(name, values, max_count, [&](std::string& word) { text("", word); });
}

bool Archive::open_list(std::string_view name, std::size_t& count, std::size_t max_count) {
  expect({.high = static_cast<std::int64_t>(max_count)});
  if (!enter_list(name, count)) return false;
  if (reading() && count > max_count) fail("", fmt::format("has {} items: the limit is {}", count, max_count));
  return true;
}

std::int64_t Archive::bounded(std::string_view name, std::int64_t value, std::int64_t low, std::int64_t high) {
  expect({low, high});
  if (integer_field(name, value) && reading() && (value < low || value > high)) {
    fail(name, fmt::format("is {}, but must be from {} to {}", value, low, high));
  }
  return value;
}

bool Archive::named_index(std::string_view name, std::size_t& index, Names names) {
  std::string word(reading() ? "" : names[index]);
  expect({.names = names, .usual = index});
  if (!text(name, word)) return false;
  const auto found = std::ranges::find(names, word);
  if (found == names.end()) {
    std::vector<std::string> known;
    for (const std::string_view option : names) {
      if (!option.empty()) known.emplace_back(option);
    }
    fail(name, fmt::format(R"(is "{}", but must be {})", word, listed(known, "or")));
  }
  index = static_cast<std::size_t>(found - names.begin());
  return true;
}

std::optional<std::string> Archive::next_id() const {
  auto id = next_key();
  if (id && (id->empty() || id->size() > kMaxName || !is_plain_text(*id))) fail("", "has a key that is not a name");
  return id;
}

}  // namespace adjutant
