#pragma once

// cereal's JSON archives, with quicker streams. Its own pay for a whole iostream operation on every few bytes.

#include <algorithm>
#include <istream>
#include <ostream>

// NOLINTBEGIN(*-macro-usage,*-identifier-naming): RapidJSON's names
#define CEREAL_RAPIDJSON_ISTREAMWRAPPER_H_
#define CEREAL_RAPIDJSON_OSTREAMWRAPPER_H_

namespace rapidjson {

class OStreamWrapper {
 public:
  using Ch = char;

  explicit OStreamWrapper(std::ios& stream) : buffer_(stream.rdbuf()) {}
  void Put(char letter) { buffer_->sputc(letter); }
  void Flush() {}

 protected:
  std::streambuf* buffer_;
};

/// The parser needs the writing half to compile, but never uses it.
class IStreamWrapper : public OStreamWrapper {
 public:
  using OStreamWrapper::OStreamWrapper;

  [[nodiscard]] char Peek() const { return letter_of(buffer_->sgetc()); }
  char Take() {
    ++taken_;
    return letter_of(buffer_->sbumpc());
  }
  [[nodiscard]] std::size_t Tell() const { return taken_; }
  static char* PutBegin() { return nullptr; }
  static std::size_t PutEnd(char* /*begin*/) { return 0; }

 private:
  /// The end of the text reads as a NUL.
  static char letter_of(int read) { return static_cast<char>(std::max(read, 0)); }

  std::size_t taken_ = 0;
};

}  // namespace rapidjson
// NOLINTEND(*-macro-usage,*-identifier-naming)

#include <cereal/archives/json.hpp>
