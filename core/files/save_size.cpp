#include "core/files/save_size.hpp"

#include "core/files/archive.hpp"

namespace adjutant {
namespace {

/// Counts as JSON would be written and parsed.
class Measurer final : public Archive {
 public:
  SaveSize size;

  void leave() override { size.values += std::exchange(empty_, false) ? 1 : 0; }

 private:
  bool add(std::string_view name, std::size_t length, bool opens = false) {
    constexpr std::size_t kPunctuation = std::string_view("\"\": ,\n").size();
    size.bytes += name.size() + kPunctuation + length;
    ++size.values;
    empty_ = opens;
    return true;
  }
  bool integer_field(std::string_view name, std::int64_t& value) override {
    return add(name, fmt::format_int(value).size());
  }
  bool boolean_field(std::string_view name, bool& /*value*/) override {
    return add(name, std::string_view("false").size());
  }
  bool string_field(std::string_view name, std::string& value) override {
    const auto escaped =
        std::ranges::count_if(value, [](char letter) { return std::string_view("\"\\\n\t").contains(letter); });
    return add(name, value.size() + escaped + 2);
  }
  bool enter_record(std::string_view name) override { return add(name, std::string_view("{\n}").size(), true); }
  bool enter_list(std::string_view name, std::size_t& /*count*/) override { return enter_record(name); }

  bool empty_ = false;  ///< Nothing has been written since the last record or list began.
};

}  // namespace

double SaveSize::fullness() const {
  const auto share = [](std::size_t part, std::size_t limit) {
    return static_cast<double>(part) / static_cast<double>(limit);
  };
  return std::max(
      {share(bytes, kMaxBytes), share(values, kMaxValues), share(chapters, kMaxChapters), share(entries, kMaxEntries)});
}

SaveSize& SaveSize::operator+=(const SaveSize& more) {
  bytes += more.bytes;
  values += more.values;
  chapters += more.chapters;
  entries += more.entries;
  return *this;
}

SaveSize size_of_fields(const std::function<void(Archive&)>& body) {
  Measurer measurer;
  body(measurer);
  return measurer.size;
}

}  // namespace adjutant
