#include "core/base/decoding.hpp"

#include <catch_amalgamated.hpp>

#include "core/base/text.hpp"

namespace adjutant {
namespace {

using namespace std::string_literals;

TEST_CASE("Text is decoded from the encodings that editors save in") {
  CHECK(decoded_text("Castaños") == "Castaños");
  CHECK(decoded_text("\xEF\xBB\xBFñ") == "ñ");
  CHECK(decoded_text("Casta\xF1os \x96 \x80") == "Castaños – €");
  CHECK(decoded_text("\xFF\xFE\xF1\x00\x16\x04"s) == "ñЖ");
  CHECK(decoded_text("\xFE\xFF\xD8\x3D\xDE\x00"s) == "😀");
  CHECK(decoded_text("").empty());
  // Windows-1252 whose first accent happens to be well-formed UTF-8.
  CHECK(decoded_text("CAF\xC9\x92S, L\xE9ger") == "CAFÉ’S, Léger");
}

TEST_CASE("A two-line list keeps its one accent, in Windows-1252 and in UTF-8") {
  // Detectors take such lists for Hebrew, Arabic, Baltic or Central European text.
  const auto [saved, name] = GENERATE(table<std::string, std::string>({{"Casta\xF1os", "Castaños"},
                                                                       {"9e L\xE9ger", "9e Léger"},
                                                                       {"Cr\xE9\xE9"
                                                                        "e",
                                                                        "Créée"},
                                                                       {"C\x9Cur", "Cœur"},
                                                                       {"S\xF8ndre", "Søndre"},
                                                                       {"S\xE3o Jo\xE3o", "São João"},
                                                                       {"King\x92s", "King’s"},
                                                                       {"d\xC9lite", "dÉlite"},
                                                                       {"\xDE\xF3r", "Þór"},
                                                                       {"1st\xA0Guards", "1st\u00A0Guards"}}));
  const auto list = [](const std::string& unit) { return fmt::format("name;type\r\n{};LN\r\n", unit); };
  CHECK(decoded_text(list(saved)) == list(name));
  CHECK(decoded_text(list(name)) == list(name));
}

TEST_CASE("UTF-8 stays as it is, in any script and at any length") {
  const std::string name = GENERATE("Бородино", "Φάλαγξ", "関ヶ原", "גדוד", "Điện Biên", "😀", "é", "~{a~}");
  std::string prose;
  for (int sentence = 0; sentence < 500; ++sentence) prose += "The French are to take the ridge and then the town. ";
  for (const std::string& text : {name, prose + name, name + prose}) CHECK(decoded_text(text) == text);
}

TEST_CASE("What fits no encoding is not taken for text") {
  for (const std::string& bytes : {"caf\xC3\xA9, caf\x81"s,
                                   "\xFF\xFE"
                                   "a\0\0\xD8"
                                   "b\0"s,
                                   "PK\x03\x04\x81\x8D"s})
    CHECK_FALSE(is_plain_text(decoded_text(bytes)));
}

}  // namespace
}  // namespace adjutant
