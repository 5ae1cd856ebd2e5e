#include "core/saves/envelope.hpp"

#include <zlib.h>

#include <cereal/external/base64.hpp>
#include <stdexcept>

#include "core/base/text.hpp"
#include "core/files/save_size.hpp"

namespace adjutant {
namespace {

constexpr std::string_view kOpening = "{ADJUTANT-";
constexpr std::size_t kHeaderBytes = 8;
constexpr std::size_t kMaxTextBytes = 16U << 20U;

// NOLINTBEGIN(*-reinterpret-cast): zlib takes unsigned bytes
const Bytef* bytes_of(const char* text) { return reinterpret_cast<const Bytef*>(text); }
Bytef* bytes_of(char* text) { return reinterpret_cast<Bytef*>(text); }
// NOLINTEND(*-reinterpret-cast)

void append_word(std::string& bytes, std::uint32_t word) {
  for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift & 0xFFU);
}

std::uint32_t word_at(std::string_view bytes, std::size_t at) {
  std::uint32_t word = 0;
  for (unsigned i = 0; i < 4; ++i)
    word |= static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[at + i])) << 8 * i;
  return word;
}

/// Only what an envelope is made of, less the marks that mail quotes with.
std::string without_padding(std::string_view text) {
  std::string kept;
  kept.reserve(text.size());
  for (const char letter : text) {
    if (letter > ' ' && letter < '\x7F' && letter != '>' && letter != '|') kept += letter;
  }
  return kept;
}

std::string inflated(std::string_view bytes) {
  if (bytes.size() < kHeaderBytes) throw InputError("It has been cut short.");
  const std::uint32_t length = word_at(bytes, 0);
  if (length > SaveSize::kMaxBytes) throw InputError("It claims to be larger than the limit of 24 MB.");
  std::string contents(length, '\0');
  uLongf produced = length;
  const int status = uncompress(bytes_of(contents.data()), &produced, bytes_of(bytes.data() + kHeaderBytes),
                                bytes.size() - kHeaderBytes);
  require(status == Z_OK && produced == length && checksum(contents) == word_at(bytes, 4),
          "Part of it has been changed or lost.");
  return contents;
}

std::uint32_t claimed_length(std::string_view envelope) {
  constexpr std::size_t kLetters = 8;
  const std::string bytes = cereal::base64::decode(std::string(envelope.substr(envelope.find(':') + 1, kLetters)));
  return bytes.size() < sizeof(std::uint32_t) ? 0 : word_at(bytes, 0);
}

/// 0 if it cannot be read.
long long claimed_format(std::string_view envelope) {
  return parse_integer(envelope.substr(0, envelope.find(':')).substr(kOpening.size())).value_or(0);
}

/// A mail may quote earlier saves above or below the new one, which is in the newest format, and the longest in that.
/// The battle's name comes before the envelope and could be anything, but is too short to pass for one.
std::size_t furthest_opening(std::string_view packed) {
  constexpr std::size_t kShortest = 200;
  std::size_t furthest = packed.rfind(kOpening);
  std::pair<long long, std::uint32_t> best;
  for (std::size_t at = packed.find(kOpening); at != std::string::npos;) {
    const std::size_t next = packed.find(kOpening, at + 1);
    const std::string_view rest = packed.substr(at, next - at);
    const std::string_view envelope = rest.substr(0, rest.find('}'));
    const std::pair rank(claimed_format(envelope), envelope.size() >= kShortest ? claimed_length(envelope) : 0);
    if (rank.second > 0 && rank > best) {
      best = rank;
      furthest = at;
    }
    at = next;
  }
  return furthest;
}

/// Its contents are still the length, the checksum and the deflated bytes.
Envelope find_envelope(std::string_view text) {
  if (text.size() > kMaxTextBytes) throw ForeignFile("This file is too large to be a battle: the limit is 16 MB.");
  const std::string packed = without_padding(text);
  const std::size_t opening = furthest_opening(packed);
  if (opening == std::string::npos) throw ForeignFile("This is not an Adjutant battle file.");
  const std::string_view rest = std::string_view(packed).substr(opening);
  const std::size_t colon = rest.find(':');
  const std::size_t closing = rest.find('}');
  if (closing == std::string::npos) throw InputError("It has been cut short.");
  const long long format = colon < closing ? claimed_format(rest) : 0;
  if (format < 1) throw InputError("Its format number cannot be read.");
  if (format > kSaveFormat)
    throw ForeignFile(
        fmt::format("This was saved by a newer Adjutant (format {}). Update this one to open it.", format));
  return {static_cast<int>(format), cereal::base64::decode(std::string(rest.substr(colon + 1, closing - colon - 1)))};
}

}  // namespace

std::uint32_t checksum(std::string_view bytes) {
  return static_cast<std::uint32_t>(
      crc32(0, bytes_of(std::to_address(bytes.begin())), static_cast<uInt>(bytes.size())));
}

std::string seal(std::string_view contents, int format) {
  std::string bytes;
  append_word(bytes, static_cast<std::uint32_t>(contents.size()));
  append_word(bytes, checksum(contents));
  uLongf length = compressBound(contents.size());
  bytes.resize(kHeaderBytes + length);
  const int status = compress(bytes_of(bytes.data() + kHeaderBytes), &length,
                              bytes_of(std::to_address(contents.begin())), contents.size());
  if (status != Z_OK) throw std::runtime_error("There was not enough memory to save the battle.");
  return fmt::format("{}{}:{}}}", kOpening, format,
                     cereal::base64::encode(bytes_of(bytes.data()), kHeaderBytes + length));
}

std::string sealed_file(std::string_view first_line, std::string_view contents) {
  constexpr std::size_t kLineLength = 72;
  const std::string sealed = seal(contents);
  std::string text = fmt::format("{}\n", first_line);
  for (std::size_t at = 0; at < sealed.size(); at += kLineLength) text += sealed.substr(at, kLineLength) + "\n";
  return text;
}

bool holds_envelope(std::string_view text) { return without_padding(text).contains(kOpening); }

Envelope open_envelope(std::string_view text) {
  const auto [format, deflated] = find_envelope(text);
  return {format, inflated(deflated)};
}

std::uint32_t sealed_length(std::string_view text) {
  try {
    const std::string bytes = find_envelope(text).contents;
    return bytes.size() < kHeaderBytes ? 0 : word_at(bytes, 0);
  } catch (const InputError&) {
    return 0;
  }
}

}  // namespace adjutant
