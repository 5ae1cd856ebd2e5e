#pragma once

// What passes between players who are apart. docs/letters.md says why each field is there.

#include <string>
#include <vector>

#include "core/engine/apart/standing_orders.hpp"
#include "core/scene/correction.hpp"

namespace adjutant {

inline constexpr std::size_t kMaxMessage = 500;
inline constexpr std::size_t kMaxLetterBytes = 500'000;

/// What the first player proposes. The battle's id is its digest.
struct Terms {
  std::string origin;  ///< The digest of the setting, and of the state from which play begins.
  std::string nonce;
  std::string follows;  ///< The id of the battle of which this is a sequel or a branch.
  int host = 0;         ///< One of his seats.
  int players = 2;

  [[nodiscard]] std::string id() const;
  void fields(Archive& archive);
  bool operator==(const Terms&) const = default;
};

/// A player's taking of his seats.
struct Claim {
  std::string battle;
  std::vector<int> seats;  ///< In rising order.
  std::string key;
  std::string box_key;
  std::string deck;       ///< The digest of his deck's secret.
  std::string next;       ///< The digest of his first letter's chance.
  StandingOrders orders;  ///< Until that letter.
  int edition = 0;
  std::string message;
  std::string opened;  ///< His deck's secret, once the battle is over.

  void fields(Archive& archive);
};

/// One thing that a player did.
struct Act {
  enum class Kind : std::uint8_t { Answer, Correction, Roll, TakenBack };

  Kind kind = Kind::Answer;
  int option = 0;    ///< The place of an answer or of a roll.
  int men = 0;       ///< For a roll.
  std::string text;  ///< An answer's Entry::face_down, or what was taken back.
  Correction correction;
};

/// All that one player did before another had to answer.
struct Letter {
  int number = 1;
  int seat = 0;          ///< Its writer's first.
  std::string previous;  ///< The digest of the letter before, or of the claims.
  std::string chance;    ///< His share of its dice.
  std::string next;      ///< The digest of his share of his next letter's.
  std::vector<Act> acts;
  int undos = 0;
  bool again = false;  ///< His device has sent a letter of this number before.
  StandingOrders orders;
  std::string message;
  std::vector<std::string> boxes;  ///< His deck's secret, for each ally who may see his hand.
  std::string outcome;             ///< The digest of the state that it leads to.

  void fields(Archive& archive);
};

/// The text is kept as it was signed, so that any later version can check it.
template <class Content>
struct Signed {
  std::string text;
  std::string signature;
  Content content;

  static Signed by(const std::string& secret, Content content);
  /// From packed(). Throws InputError.
  static Signed unpacked(const std::string& packed);
  [[nodiscard]] std::string packed() const { return signature + text; }
  [[nodiscard]] bool is_by(const std::string& key) const;
  const Content* operator->() const { return &content; }
};

/// What one device has for the others.
struct Packet {
  std::string battle;
  int from = kNone;  ///< The sender's first seat.
  std::vector<Signed<Claim>> claims;
  std::vector<Signed<Letter>> letters;

  void fields(Archive& archive);
};

/// Empty with no message.
std::string message_line(std::string_view writer, std::string_view message);

void claims_field(Archive& archive, std::vector<Signed<Claim>>& claims);

}  // namespace adjutant
