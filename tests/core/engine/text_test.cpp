#include "core/engine/text.hpp"

#include <catch_amalgamated.hpp>

#include "core/engine/chance.hpp"

namespace adjutant {
namespace {

using namespace std::string_literals;

TEST_CASE("Text is decoded from the encodings that editors save in") {
  CHECK(decoded_text("Castaños") == "Castaños");
  CHECK(decoded_text("\xEF\xBB\xBFñ") == "ñ");
  CHECK(decoded_text("Casta\xF1os \x96 \x80") == "Castaños – €");
  CHECK(decoded_text("\xFF\xFE\xF1\x00\x16\x04"s) == "ñЖ");
  CHECK(decoded_text("\xFE\xFF\xD8\x3D\xDE\x00"s) == "😀");
}

TEST_CASE("Only well-formed text is plain") {
  CHECK(is_plain_text("Chasseurs à Cheval\n\tΩ"));
  for (const std::string& bad : {"a\0b"s, "\x1B[2J"s, "\xC3"s, "\xC0\x80"s, "\xED\xA0\x80"s})
    CHECK_FALSE(is_plain_text(bad));
}

TEST_CASE("A typed name becomes one line, cut between characters") {
  CHECK(tidy_line("  two\r\n words ", 99) == "two words");
  CHECK(tidy_line("aññ", 4) == "añ");
}

TEST_CASE("The generator is SplitMix64") {
  // The published first outputs for the seed 1234567.
  Generator generator(1234567);
  CHECK(generator.next() == 6457827717110365317ULL);
  CHECK(generator.next() == 3203168211198807973ULL);
}

TEST_CASE("Keys that differ a little give fair dice") {
  constexpr int kRolls = 60'000;
  std::array<int, 6> counts{};
  for (int roll = 0; roll < kRolls; ++roll)
    ++counts[ChanceKey{.turn = roll / 60, .unit = roll % 60}.generator(1).below(6)];
  // Four standard deviations.
  for (const int count : counts) CHECK(std::abs(count - kRolls / 6) < 365);
}

}  // namespace
}  // namespace adjutant
