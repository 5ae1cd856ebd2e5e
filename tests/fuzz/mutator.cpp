// Changes JSON and TOML a value or an item at a time. Changes to single bytes seldom get past a parser.

#include <algorithm>
#include <cstring>
#include <string>

#include "core/base/chance.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace adjutant::fuzz {
namespace {

constexpr std::size_t kNowhere = std::string::npos;

class Mutator {
 public:
  Mutator(std::string text, unsigned seed) : text_(std::move(text)), generator_(seed) {}

  /// False if it found nothing to change.
  bool mutate() {
    const std::size_t place = any_place();
    switch (generator_.below(8)) {
      case 0:
        return change_item(place, "");
      case 1:
        return change_item(place, item_at(place) + (is_json() ? "," : ", ") + item_at(place));
      case 2:
        return change_item(place, item_at(near(place)));
      case 3:
        return change_line(place);
      default:
        return change_value(place);
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  struct Span {
    std::size_t begin = kNowhere;
    std::size_t end = kNowhere;
  };

  [[nodiscard]] bool is_json() const { return text_.starts_with('{'); }
  std::size_t between(std::size_t low, std::size_t high) {
    return low + generator_.below(static_cast<int>(high - low));
  }

  /// Most of a save is its rules, so its state and its history are given more than their share.
  std::size_t any_place() {
    constexpr std::array kParts{"\"present\"", "\"frames\"", "\"chapters\"", "\"start\"", "\"scenario\"", "\n\n\n"};
    const std::size_t from = text_.rfind(kParts.at(generator_.below(kParts.size())));
    return between(from == kNowhere ? 0 : from, text_.size());
  }

  std::size_t near(std::size_t place) {
    constexpr std::size_t kReach = 2000;
    return between(place - std::min(place, kReach), std::min(place + kReach, text_.size()));
  }

  [[nodiscard]] std::string text_of(Span span) const {
    return span.end == kNowhere ? "" : text_.substr(span.begin, span.end - span.begin);
  }

  bool put(Span span, const std::string& with) {
    if (span.end != kNowhere) text_.replace(span.begin, span.end - span.begin, with);
    return span.end != kNowhere;
  }

  /// The next string, number or flag that follows a key.
  [[nodiscard]] Span value_span(std::size_t place) const {
    const std::size_t mark = text_.find(is_json() ? ": " : "= ", place);
    const std::size_t begin = mark == kNowhere ? kNowhere : text_.find_first_not_of(" [\n", mark + 1);
    if (begin == kNowhere || text_[begin] == '{') return {};
    if (text_[begin] != '"') return {begin, text_.find_first_of(", ]}\n", begin)};
    const std::size_t closing = text_.find('"', begin + 1);
    return {begin, closing == kNowhere ? kNowhere : closing + 1};
  }

  [[nodiscard]] Span item_span(std::size_t place) const {
    const std::size_t begin = text_.find('{', place);
    int depth = 0;
    for (std::size_t at = begin; at < text_.size(); ++at) {
      if (text_[at] == '{') ++depth;
      if (text_[at] == '}' && --depth == 0) return {begin, at + 1};
    }
    return {};
  }

  [[nodiscard]] Span line_span(std::size_t place) const {
    const std::size_t begin = text_.find('\n', place);
    return {begin, begin == kNowhere ? kNowhere : text_.find('\n', begin + 1)};
  }

  [[nodiscard]] std::string item_at(std::size_t place) const { return text_of(item_span(place)); }

  bool change_item(std::size_t place, const std::string& with) {
    Span span = item_span(place);
    if (with.empty() && span.end < text_.size() && text_[span.end] == ',') ++span.end;
    return put(span, with);
  }

  bool change_line(std::size_t place) {
    const Span span = line_span(place);
    return put(span, generator_.below(2) == 0 ? "" : text_of(line_span(near(place))) + text_of(span));
  }

  bool change_value(std::size_t place) {
    constexpr std::array kNumbers{0, 0, 1, 1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 25, 40, 99, 127, 255, 999, -1, -2, -9};
    const Span span = value_span(place);
    const std::string old = text_of(span);
    if (old == "true" || old == "false") return put(span, old == "true" ? "false" : "true");
    if (!old.starts_with('"')) return put(span, std::to_string(kNumbers.at(generator_.below(kNumbers.size()))));
    // Another value of the same key is likely to be a name that the reader knows.
    const std::size_t key = text_.find_last_of("\n{,", span.begin) + 1;
    const std::size_t other = text_.find(text_of({key, span.begin}), between(0, text_.size()));
    const std::string with = text_of(value_span(other == kNowhere || generator_.below(4) == 0 ? any_place() : other));
    return with != old && put(span, with.starts_with('"') ? with : "\"\"");
  }

  std::string text_;
  Generator generator_;
};

}  // namespace
}  // namespace adjutant::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  if (size == 0 || seed % 10 == 0) return LLVMFuzzerMutate(data, size, room);
  adjutant::fuzz::Mutator mutator(std::string(data, data + size), seed);
  if (!mutator.mutate() || mutator.text().size() > room) return LLVMFuzzerMutate(data, size, room);
  std::ranges::copy(mutator.text(), data);
  return mutator.text().size();
}
