#include "core/engine/apart/letter.hpp"

#include "core/base/crypto.hpp"
#include "core/files/json_archive.hpp"
#include "core/files/save_size.hpp"

namespace adjutant {
namespace {

constexpr int kMostSeats = 16;
constexpr int kMostCounted = 1'000'000;

template <class Content>
void signed_list(Archive& archive, std::string_view name, std::vector<Signed<Content>>& items, std::size_t most) {
  archive.list(name, items, most, [&](Signed<Content>& item) {
    std::string packed = item.packed();
    archive.text("", packed, kMaxLetterBytes);
    if (archive.reading()) item = Signed<Content>::unpacked(packed);
  });
}

void act_fields(Archive& archive, Act& act) {
  static constexpr std::array<std::string_view, 4> kKinds{"", "correction", "roll", "taken-back"};
  archive.one_of("kind", act.kind, kKinds);
  archive.number("option", act.option, 0, kMostCounted, 0);
  archive.number("men", act.men, 0, kMostCounted, 0);
  archive.text("text", act.text, Archive::kMaxProse);
  if (act.kind == Act::Kind::Correction) archive.record("correction", [&] { act.correction.fields(archive); });
}

}  // namespace

std::string Terms::id() const {
  constexpr std::size_t kLetters = 24;
  return crypto::digest({origin, nonce, follows, fmt::to_string(host), fmt::to_string(players)}).substr(0, kLetters);
}

void Terms::fields(Archive& archive) {
  archive.text("origin", origin);
  archive.text("nonce", nonce);
  archive.text("follows", follows);
  archive.number("host", host, 0, kMostSeats - 1, 0);
  archive.number("players", players, 2, kMostSeats, 2);
}

void Claim::fields(Archive& archive) {
  archive.text("battle", battle);
  archive.list("seats", seats, kMostSeats, [&](int& seat) { archive.number("", seat, 0, kMostSeats - 1); });
  archive.text("key", key);
  archive.text("box_key", box_key);
  archive.text("deck", deck);
  archive.text("next", next);
  orders.fields(archive);
  archive.number("edition", edition, 0, kMostCounted, 0);
  archive.text("message", message, kMaxMessage);
  archive.text("opened", opened);
}

void Letter::fields(Archive& archive) {
  constexpr std::size_t kMaxBox = 200;
  archive.number("number", number, 1, kMostCounted);
  archive.number("seat", seat, 0, kMostSeats - 1, 0);
  archive.text("previous", previous);
  archive.text("chance", chance);
  archive.text("next", next);
  archive.records("acts", acts, SaveSize::kMaxEntries, [&](Act& act) { act_fields(archive, act); });
  archive.number("undos", undos, 0, kMostCounted, 0);
  archive.flag("again", again);
  orders.fields(archive);
  archive.text("message", message, kMaxMessage);
  archive.list("boxes", boxes, kMostSeats, [&](std::string& box) { archive.text("", box, kMaxBox); });
  archive.text("outcome", outcome);
}

template <class Content>
Signed<Content> Signed<Content>::by(const std::string& secret, Content content) {
  // JSON has no line end but between its values.
  std::string text = replaced(write_json([&](Archive& archive) { content.fields(archive); }), "\n", "");
  std::string signature = crypto::signature(secret, text);
  require(signature.size() + text.size() <= kMaxLetterBytes, "This turn is too long for one letter. Take some back.");
  return {std::move(text), std::move(signature), std::move(content)};
}

template <class Content>
Signed<Content> Signed<Content>::unpacked(const std::string& packed) {
  const std::size_t opening = std::min(packed.find('{'), packed.size());
  Signed item{.text = packed.substr(opening), .signature = packed.substr(0, opening)};
  read_json(item.text, [&](Archive& archive) { item.content.fields(archive); });
  return item;
}

template <class Content>
bool Signed<Content>::is_by(const std::string& key) const {
  return crypto::is_signed(key, text, signature);
}

template struct Signed<Claim>;
template struct Signed<Letter>;

std::string message_line(std::string_view writer, std::string_view message) {
  return message.empty() ? "" : fmt::format("From {}: “{}”", writer, tidy_line(message, kMaxMessage));
}

void claims_field(Archive& archive, std::vector<Signed<Claim>>& claims) {
  signed_list(archive, "claims", claims, kMostSeats);
}

void Packet::fields(Archive& archive) {
  archive.text("battle", battle);
  archive.number("from", from, 0, kMostSeats - 1, kNone);
  claims_field(archive, claims);
  signed_list(archive, "letters", letters, SaveSize::kMaxEntries);
}

}  // namespace adjutant
