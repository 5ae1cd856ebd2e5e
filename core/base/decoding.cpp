#include "core/base/decoding.hpp"

// clang-format off: the detector's header needs the other's types
#include <nscore.h>
#include <nsUniversalDetector.h>
// clang-format on
#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <system_error>

#include "core/base/text.hpp"

namespace adjutant {
namespace {

/// uchardet, with no language chosen: its models of them misread short lists, and without them it knows just the
/// encodings that we read.
class Detector final : nsUniversalDetector {
 public:
  explicit Detector(std::string_view bytes) : nsUniversalDetector(0) {
    HandleData(std::to_address(bytes.begin()), static_cast<PRUint32>(bytes.size()));
    DataEnd();
  }

  const char* encoding = "WINDOWS-1252";

 private:
  // It judges UTF-8 by the first accent alone, and is asked only about text that is not sound UTF-8.
  void Report(const char* name) override {
    if (std::string_view(name) != "UTF-8") encoding = name;
  }
};

std::string as_utf8(std::string_view bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw std::system_error(errno, std::generic_category());
  const std::unique_ptr<void, decltype(&iconv_close)> closing(converter, iconv_close);

  std::string text;
  auto* next = const_cast<char*>(std::to_address(bytes.begin()));  // iconv only reads it.
  std::size_t left = bytes.size();
  for (bool more = left > 0; more;) {
    std::array<char, 4096> piece;
    char* end = piece.data();
    std::size_t room = piece.size();
    more = iconv(converter, &next, &left, &end, &room) == static_cast<std::size_t>(-1) && errno == E2BIG;
    text.append(piece.data(), end);
  }
  return text.append(next, left);
}

}  // namespace

std::string decoded_text(std::string_view bytes) {
  // uchardet 0.0.8 takes an emoji in UTF-8 for Windows-1252, so it is not asked about text that is sound already.
  std::string text = is_plain_text(bytes) ? std::string(bytes) : as_utf8(bytes, Detector(bytes).encoding);
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

}  // namespace adjutant
