#include "core/saves/recovery_phrase.hpp"

#include "core/base/crypto.hpp"
#include "core/base/error.hpp"
#include "core/base/ids.hpp"
#include "core/base/text.hpp"

namespace adjutant {
namespace {

/// One for each value of a byte. Players have written these down, so none may ever change or move.
constexpr std::string_view kPhraseWords =
    "acorn anchor anvil apple apron arrow attic autumn badge baker banner barrel basket beacon bell berry birch "
    "blanket boat bonnet boot bottle bread brick bridge brook broom bucket bugle butter cabin camel candle cannon "
    "canvas captain carpet castle cattle cedar cellar chalk chapel cheese cherry chimney circle cliff cloak clock "
    "cloud clover coach coast collar comet copper coral cottage cradle crane creek crown dagger daisy dancer dawn "
    "deer desert diamond doctor dolphin donkey dragon drum duck eagle earth echo elbow ember engine fable falcon "
    "farmer feather fence ferry fiddle field flag flint flute forest fountain fox frost galley garden gate giant "
    "ginger glacier glove goat gold goose granite grape gravel hammer harbour harvest hazel hedge helmet heron hill "
    "honey hook horse hunter iron island ivory jacket jewel jungle kettle king kitchen kite knight ladder lake lamp "
    "lantern laurel lemon letter lily linen lion lizard magnet maple marble market meadow medal mill mirror monkey "
    "moon moss mountain mule music needle nest nutmeg oak ocean olive onion orange orchard otter owl paddle palace "
    "paper parrot peach pebble pencil pepper piano pigeon pillow pine planet plum pocket pony poppy powder puzzle "
    "quarry queen quilt rabbit rain raven ribbon river robin rocket roof rope rose saddle sailor salmon sand scarf "
    "school shadow sheep shield silver sister slate smoke snow spade spider spoon squirrel stable stone storm sugar "
    "summer swan sword table temple tent thistle thunder tiger timber torch tower trumpet tulip tunnel turtle uncle "
    "valley velvet village violet wagon walnut water whale wheat willow window winter wolf wool yarn zebra";

char check_byte(const std::string& secret) { return static_cast<char>(crypto::number_in(crypto::digest({secret}))); }

}  // namespace

std::vector<std::string> phrase_of(const std::string& secret) {
  const std::vector<std::string> words = split(kPhraseWords, ' ');
  return collected(crypto::from_code(secret).value_or("") + check_byte(secret),
                   [&](char byte) { return words.at(static_cast<unsigned char>(byte)); });
}

std::string secret_in(std::string_view phrase) {
  constexpr std::size_t kLongest = 1000;
  constexpr std::size_t kLongestWord = 40;
  require(phrase.size() <= kLongest, "That is too long to be a recovery phrase, which has {} words.", kSecretBytes + 1);
  std::string spaced = lower_case(tidy_line(phrase, kLongest));
  std::ranges::replace_if(spaced, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
  const std::vector<std::string> words = split(kPhraseWords, ' ');
  std::string bytes;
  for (const std::string& word : split(spaced, ' ')) {
    if (word.empty()) continue;
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
      const std::string nearest = nearest_name(word, words);
      throw InputError(fmt::format("Word {}, “{}”, is in no recovery phrase.{}", bytes.size() + 1,
                                   word.substr(0, kLongestWord),
                                   nearest.empty() ? "" : fmt::format(" Is it “{}”?", nearest)));
    }
    bytes += static_cast<char>(found - words.begin());
  }
  require(bytes.size() == kSecretBytes + 1, "A recovery phrase has {} words, and this has {}.", kSecretBytes + 1,
          bytes.size());
  std::string secret = crypto::to_code(bytes.substr(0, kSecretBytes));
  require(check_byte(secret) == bytes.back(), "One of those words is wrong, or two have changed places.");
  return secret;
}

}  // namespace adjutant
