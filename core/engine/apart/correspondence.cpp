#include "core/engine/apart/correspondence.hpp"

#include "core/base/crypto.hpp"
#include "core/files/archive.hpp"

namespace adjutant {
namespace {

constexpr const char* kAltered =
    "This letter has been altered since it was written, so it is refused. Ask for it to be sent again.";

std::string secret_for(const std::string& device_secret, const std::string& battle) {
  return crypto::derived(device_secret, {"battle", battle});
}

std::string own_deck(const std::string& secret) { return crypto::derived(secret, {"deck"}); }

/// What play depends on, which no later edition may change.
std::string binding_part(const Claim& claim) {
  std::string part = joined(collected(claim.seats, [](int seat) { return fmt::to_string(seat); }));
  for (const auto& order : claim.orders.orders)
    part += crypto::digest({order.kind, fmt::to_string(order.piece), order.value});
  return crypto::digest({claim.battle, claim.key, claim.box_key, claim.deck, claim.next, part});
}

bool share_a_seat(const Claim& one, const Claim& other) {
  return std::ranges::find_first_of(one.seats, other.seats) != one.seats.end();
}

}  // namespace

const Claim* Correspondence::holder(int seat) const {
  const auto found =
      std::ranges::find_if(claims_, [&](const auto& claim) { return std::ranges::contains(claim->seats, seat); });
  return found == claims_.end() ? nullptr : &found->content;
}

const Claim* Correspondence::own() const {
  const auto found = std::ranges::find_if(claims_, [&](const auto& claim) { return claim->key == key_; });
  return key_.empty() || found == claims_.end() ? nullptr : &found->content;
}

std::vector<int> Correspondence::free_seats() const {
  return ids<int>(seat_names_.size()) | std::views::filter([&](int seat) { return holder(seat) == nullptr; }) |
         std::ranges::to<std::vector>();
}

std::string Correspondence::names_of(const std::vector<int>& seats) const {
  return listed(collected(seats, [&](int seat) { return seat_names_.at(seat); }));
}

std::string Correspondence::player_at(int seat) const {
  return names_of(holder(seat) == nullptr ? std::vector{seat} : holder(seat)->seats);
}

std::string Correspondence::other_players() const {
  return names_of(ids<int>(seat_names_.size()) |
                  std::views::filter([&](int seat) { return !std::ranges::contains(own_seats(), seat); }) |
                  std::ranges::to<std::vector>());
}

void Correspondence::agree_to(const Terms& terms) {
  require(terms.host < std::ssize(seat_names_) && terms.players <= std::ssize(seat_names_),
          "This battle has too few seats for that.");
  terms_ = terms;
  id_ = terms.id();
}

void Correspondence::set_secret(const std::string& secret) {
  secret_ = secret;
  key_ = secret.empty() ? "" : crypto::signing_key(secret);
  allies_decks_.clear();
  for (const Signed<Letter>& letter : letters_) open_boxes(letter.content);
}

bool Correspondence::unlock(const std::string& device_secret) {
  const std::string secret = secret_for(device_secret, id_);
  const std::string key = crypto::signing_key(secret);
  if (std::ranges::none_of(claims_, [&](const auto& claim) { return claim->key == key; })) return false;
  set_secret(secret);
  // A file holds its sender's draft.
  const int seat = own()->seats.front();
  if (draft.seat != seat) draft = {.seat = seat, .orders = orders_left(seat, static_cast<int>(letters_.size()))};
  return true;
}

void Correspondence::take_seats(std::vector<int> seats, const std::string& device_secret) {
  const std::vector<int> free = free_seats();
  require(!seats.empty() && std::ranges::all_of(seats, [&](int seat) { return std::ranges::contains(free, seat); }),
          "That seat is not free.");
  seats.append_range(own_seats());
  std::ranges::sort(seats);
  require(seats.size() < seat_names_.size(), "Leave a seat for the other player.");
  if (own() == nullptr) set_secret(secret_for(device_secret, id_));
  Claim claim = own() != nullptr ? *own()
                                 : Claim{.battle = id_,
                                         .key = key_,
                                         .box_key = crypto::box_key(secret_),
                                         .deck = crypto::digest({own_deck(secret_)}),
                                         .next = crypto::digest({own_chance(0)})};
  claim.seats = std::move(seats);
  ++claim.edition;
  draft.seat = claim.seats.front();
  draft.unsent = true;
  put(Signed<Claim>::by(secret_, std::move(claim)));
}

void Correspondence::renew_claim(bool over) {
  Claim claim = *own();
  ++claim.edition;
  claim.message = std::exchange(draft.message, "");
  if (over) {
    claim.opened = own_deck(secret_);
  } else {
    claim.orders = {.orders = draft.orders.orders};
  }
  draft.unsent = false;
  put(Signed<Claim>::by(secret_, std::move(claim)));
}

std::string Correspondence::own_signature(std::string_view text) const {
  return own() == nullptr ? "" : crypto::signature(secret_, text);
}

void Correspondence::require_genuine(const Signed<Claim>& claim) const {
  const std::vector<int>& seats = claim->seats;
  require(claim.is_by(claim->key) && claim->battle == id_ && claim->orders.armed.empty() &&
              (claim->opened.empty() || crypto::digest({claim->opened}) == claim->deck),
          kAltered);
  require(!seats.empty() && seats.size() < seat_names_.size() && seats.back() < std::ssize(seat_names_) &&
              std::ranges::adjacent_find(seats, std::greater_equal{}) == seats.end(),
          kAltered);
}

void Correspondence::put(Signed<Claim> claim) {
  std::erase_if(claims_,
                [&](const auto& held) { return held->key == claim->key || share_a_seat(held.content, claim.content); });
  claims_.push_back(std::move(claim));
  std::ranges::sort(claims_, {}, [](const auto& each) { return each->seats.front(); });
}

void Correspondence::admit_claims(const Packet& packet) {
  // Two players may take one seat at the same time. Whoever the host heard from first keeps it.
  const bool from_host = holder(terms_.host) != nullptr && holder(terms_.host) != own() &&
                         (holder(packet.from) == holder(terms_.host) || !packet.letters.empty());
  for (const Signed<Claim>& claim : packet.claims) {
    require_genuine(claim);
    const auto same = std::ranges::find(claims_, claim->key, [](const auto& held) { return held->key; });
    const bool settles = letters_.empty() && !packet.letters.empty() && from_host;
    if (same != claims_.end() && (*same)->edition >= claim->edition && !settles) continue;
    const auto rival = std::ranges::find_if(claims_, [&](const auto& held) {
      return held->key != claim->key && share_a_seat(held.content, claim.content);
    });
    require(rival == claims_.end() || (letters_.empty() && from_host && &rival->content != holder(terms_.host)),
            "Another player has taken the seat of {} already. Send this one the battle as it stands here.",
            names_of(claim->seats));
    require(letters_.empty() || (same != claims_.end() && binding_part(same->content) == binding_part(claim.content)),
            "The seats have all been taken since this was sent. Send its writer the battle as it stands here.");
    put(claim);
  }
  if (own() == nullptr) draft = {};
}

const Claim* Correspondence::next_writer(int seat_asked) const {
  if (!free_seats().empty()) return nullptr;
  // The host was bound before he saw any other claim, so nobody could choose the first letter's dice.
  return holder(letters_.empty() ? terms_.host : seat_asked);
}

std::string Correspondence::last_digest() const {
  if (!letters_.empty()) return crypto::digest({letters_.back().text});
  return crypto::digest(
      {id_, joined(collected(claims_, [](const auto& claim) { return binding_part(claim.content); }))});
}

void Correspondence::require_genuine(const Signed<Letter>& letter) const {
  const Claim* writer = holder(letter->seat);
  require(writer != nullptr, "This letter is from a player whom this device has not heard of. Ask for the file.");
  require(letter.is_by(writer->key) && letter->seat == writer->seats.front(), kAltered);
}

void Correspondence::require_next(const Signed<Letter>& letter) const {
  require_genuine(letter);
  const int due = static_cast<int>(letters_.size()) + 1;
  require(letter->number == due,
          "This is letter {}, but letter {} has not come. Open that first, or ask for the file, which holds them all.",
          letter->number, due);
  require(letter->previous == last_digest(),
          "This answers another letter than the last one here. Ask for the file, which will settle it.");
  const int last = last_by(letter->seat, due - 1);
  require(crypto::digest({letter->chance}) == (last == kNone ? holder(letter->seat)->next : letters_[last]->next),
          "This letter's dice are not those that its writer was bound to, so it is refused.");
}

void Correspondence::require_sound() const {
  Correspondence again(seat_names_);
  again.agree_to(terms_);
  again.admit_claims({.claims = claims_});
  for (const Signed<Letter>& letter : letters_) {
    again.require_next(letter);
    again.append(letter);
  }
}

std::string Correspondence::own_chance(int later) const {
  const auto written = std::ranges::count(letters_, own() == nullptr ? kNone : own()->seats.front(),
                                          [](const auto& letter) { return letter->seat; });
  return crypto::derived(secret_, {"chance", fmt::to_string(written + later)});
}

Signed<Letter> Correspondence::sign(Letter played, const std::vector<int>& allies) const {
  played.number = static_cast<int>(letters_.size()) + 1;
  played.seat = own()->seats.front();
  played.previous = last_digest();
  played.chance = own_chance(0);
  played.next = crypto::digest({own_chance(1)});
  played.undos = draft.undos;
  played.orders = draft.orders;
  played.message = draft.message;
  if (last_by(played.seat, played.number - 1) == kNone) {
    for (const int ally : allies)
      played.boxes.push_back(crypto::boxed(secret_, holder(ally)->box_key, own_deck(secret_)));
  }
  return Signed<Letter>::by(secret_, std::move(played));
}

void Correspondence::append(Signed<Letter> letter) {
  require(holder(letter->seat) != nullptr && free_seats().empty(), "It has a letter from a seat that nobody holds.");
  lucks_.push_back(luck_of_next(letter->chance));
  open_boxes(letter.content);
  letters_.push_back(std::move(letter));
}

void Correspondence::open_boxes(const Letter& letter) {
  for (const std::string& box : letter.boxes) {
    if (secret_.empty()) return;
    if (const auto deck = crypto::unboxed(secret_, holder(letter.seat)->box_key, box)) allies_decks_.push_back(*deck);
  }
}

int Correspondence::last_by(int seat, int end) const {
  const Claim* writer = holder(seat);
  while (writer != nullptr && end-- > 0) {
    if (letters_[end]->seat == writer->seats.front()) return end;
  }
  return kNone;
}

const StandingOrders& Correspondence::orders_left(int seat, int place) const {
  static const StandingOrders kUsual;
  const int last = last_by(seat, place);
  if (last != kNone) return letters_[last]->orders;
  return holder(seat) == nullptr ? kUsual : holder(seat)->orders;
}

std::string Correspondence::luck(int place) const {
  if (place < std::ssize(lucks_)) return lucks_[place];
  return draft.open && own() != nullptr && draft.seat == own()->seats.front() ? luck_of_next(own_chance(0)) : "";
}

std::string Correspondence::luck_of_next(const std::string& chance) const {
  return crypto::digest({lucks_.empty() ? last_digest() : lucks_.back(), chance});
}

std::string Correspondence::deck_secret(int seat) const {
  const Claim* claim = holder(seat);
  if (claim == nullptr) return "";
  if (claim == own()) return own_deck(secret_);
  std::vector<std::string> known = allies_decks_;
  known.push_back(claim->opened);
  constexpr std::size_t kLetters = 43;
  const auto found = std::ranges::find_if(
      known, [&](const std::string& deck) { return deck.size() == kLetters && crypto::digest({deck}) == claim->deck; });
  return found == known.end() ? "" : *found;
}

Packet Correspondence::everything() const {
  return {
      .battle = id_, .from = own() == nullptr ? kNone : own()->seats.front(), .claims = claims_, .letters = letters_};
}

Packet Correspondence::news() const {
  const int count = static_cast<int>(letters_.size());
  int seen_by_all = count;
  for (const Signed<Claim>& claim : claims_) {
    if (&claim.content != own()) seen_by_all = std::min(seen_by_all, last_by(claim->seats.front(), count) + 1);
  }
  Packet packet{.battle = id_, .from = own() == nullptr ? kNone : own()->seats.front()};
  packet.letters.assign(letters_.begin() + seen_by_all, letters_.end());
  for (const Signed<Claim>& claim : claims_) {
    if (seen_by_all == 0 || !claim->opened.empty()) packet.claims.push_back(claim);
  }
  return packet;
}

Correspondence Correspondence::without_letters() const {
  Correspondence rest(seat_names_);
  rest.terms_ = terms_;
  rest.claims_ = claims_;
  rest.draft = draft;
  return rest;
}

void Correspondence::fields(Archive& archive) {
  constexpr int kMostUndos = 1'000'000;
  archive.record("terms", [&] { terms_.fields(archive); });
  claims_field(archive, claims_);
  archive.record("draft", [&] {
    archive.number("seat", draft.seat, 0, std::ssize(seat_names_) - 1, kNone);
    archive.flag("open", draft.open);
    archive.flag("unsent", draft.unsent);
    archive.flag("undelivered", draft.undelivered);
    archive.number("undos", draft.undos, 0, kMostUndos, 0);
    archive.text("message", draft.message, kMaxMessage);
    draft.orders.fields(archive);
  });
  if (!archive.reading()) return;
  agree_to(terms_);
  for (const Signed<Claim>& claim : claims_) {
    const auto is_his = [&](int seat) { return seat < std::ssize(seat_names_) && holder(seat) == &claim.content; };
    if (claim->seats.empty() || !std::ranges::all_of(claim->seats, is_his))
      archive.fail("claims", "are not of its seats");
  }
}

}  // namespace adjutant
