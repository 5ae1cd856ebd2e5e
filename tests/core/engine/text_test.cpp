#include "core/base/text.hpp"

#include <catch_amalgamated.hpp>

#include "core/base/chance.hpp"

namespace adjutant {
namespace {

using namespace std::string_literals;

TEST_CASE("Case changes in any alphabet") {
  CHECK(capitalised("élite du 9e") == "Élite du 9e");
  CHECK(uncapitalised("Élite DU") == "élite DU");
  CHECK(upper_case("armée, гвардия") == "ARMÉE, ГВАРДИЯ");
  CHECK(lower_case("LÉGER ΦΑΛΑΓΞ") == "léger φαλαγξ");
  CHECK(capitalised("").empty());
  CHECK(lower_case("A\xFF"
                   "B") ==
        "a\xFF"
        "b");
}

TEST_CASE("An accent that was saved apart is joined to its letter") { CHECK(composed("Le\u0301ger") == "Léger"); }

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
