#pragma once

#include "core/engine/apart/words.hpp"
#include "core/games/apart_hands.hpp"
#include "core/games/apart_playback.hpp"
#include "core/games/battle_of.hpp"

namespace adjutant {

/// A battle at one of several devices. The match is the same at all of them; this adds whose letter it is, and the
/// cards that only this device knows.
template <Game G>
  requires HasOpponent<G>
class ApartBattle final : public BattleOf<G>, public PlayApart {
  using Base = BattleOf<G>;
  using Base::own_match;
  using Base::setting;

 public:
  using Base::match;

  /// The correspondence has no letters yet: they are read from the journal. Throws InputError.
  ApartBattle(Match<G> played, Correspondence claims)
      : Base(std::move(played), typename Base::NotYetShown{}), correspondence_(std::move(claims)) {
    require(match().state().on_map && !match().revised(), "Only a battle on the map can be played apart.");
    if (first_chapter_apart(match()) == match().chapters().size()) own_match().record({.kind = EntryKind::Letter});
    const std::size_t known = correspondence_.letters().size();
    for (std::size_t count = 0; const Chapter<G>& chapter : match().chapters()) {
      for (const Entry<G>& entry : chapter.entries) {
        if (!entry.letter.empty() && ++count > known) correspondence_.append(Signed<Letter>::unpacked(entry.letter));
      }
    }
    refresh();
  }

  static std::unique_ptr<ApartBattle> unclaimed(Match<G> played) {
    Correspondence nobody(played.setting().seat_names);
    return std::make_unique<ApartBattle>(std::move(played), std::move(nobody));
  }

  // As a Battle.

  PlayApart* apart() override { return this; }
  [[nodiscard]] const PlayApart* apart() const override { return this; }

  [[nodiscard]] Scene scene() const override {
    Scene scene = Base::scene();
    scene.can_stand_in = false;
    if (!is_writing()) {
      scene.undo.reset();
      scene.correctable = false;
    }
    word_letters(correspondence_, due(), awaited_seat(), scene);
    if (match().over() && !scene.correcting) scene.prompt.confidence = check_of_cards();
    return scene;
  }

  void take_seats(const std::vector<int>& seats) override { require(seats.empty(), "Each seat has its own device."); }
  void stand_in() override { throw InputError("Only its own player can answer that."); }
  void revise(const Node& /*changes*/, const std::string& /*remark*/) override {
    throw InputError("The rules of a battle that is played apart stay as they were agreed.");
  }
  void hand_over(int /*seat*/, Player /*player*/) override {
    throw InputError("Each seat belongs to the device that took it.");
  }

  void undo() override {
    require_writing();
    Base::undo();
    ++correspondence_.draft.undos;
  }
  void begin_correction(const std::optional<Correction>& subject) override {
    require_writing();
    Base::begin_correction(subject);
  }
  void set_strength(int piece, int strength) override {
    require_writing();
    Base::set_strength(piece, strength);
  }
  void make_roll(int roll, int men) override {
    require_writing();
    Base::make_roll(roll, men);
  }

  [[nodiscard]] std::unique_ptr<Battle> branch(int chapter, std::uint32_t seed) const override {
    require_no_shared_secrets();
    return Base::branch(chapter, seed);
  }

  void write_present(Archive& archive) const override {
    Base::write_present(archive);
    Correspondence copy = correspondence_.without_letters();
    archive.record("correspondence", [&] { copy.fields(archive); });
  }

  // As played apart.

  [[nodiscard]] const Correspondence& correspondence() const override { return correspondence_; }

  [[nodiscard]] Due due() const override {
    if (correspondence_.own() == nullptr) return Due::NoSeat;
    if (has_unsealed() || correspondence_.draft.undelivered) return Due::Sending;
    if (is_writing()) return Due::Move;
    return match().over() ? Due::Nothing : Due::Reply;
  }

  [[nodiscard]] bool has_unsealed() const override {
    const Claim* own = correspondence_.own();
    if (own == nullptr) return false;
    if (is_writing()) return Letters<G>::has_played_out(match(), *own);
    return correspondence_.draft.unsent || (match().over() && HasPrivateDecks<G> && own->opened.empty());
  }

  [[nodiscard]] std::string due_in_words() const override {
    return brief_words(correspondence_, due(), awaited_seat());
  }

  [[nodiscard]] std::vector<std::string> cautions() const override {
    bool secret_arrivals = false;
    if constexpr (Wargame<G>)
      secret_arrivals = std::ranges::any_of(setting().arrivals, [](auto& each) { return each.secret; });
    const bool confers =
        std::ranges::any_of(ids<int>(setting().seats()), [&](int seat) { return !allies_of({seat}).empty(); });
    return cautions_for(setting().ways.secret_hands ? setting().word("apart") : "", confers, secret_arrivals);
  }

  [[nodiscard]] std::string origin() const override {
    return crypto::digest({write_json([&](Archive& archive) { this->write_setting(archive); }),
                           state_digest<G>(setting(), match().chapters()[first_chapter_apart(match())].start)});
  }

  void change(const std::function<void(Correspondence&)>& change) override {
    Correspondence changed = correspondence_;
    change(changed);
    correspondence_ = std::move(changed);
    refresh();
  }

  [[nodiscard]] std::vector<OrderKind> order_kinds() const override {
    std::vector<OrderKind> kinds;
    for (const int seat : correspondence_.own_seats()) {
      for (OrderKind& kind : G::order_kinds(setting(), seat)) {
        if (const int known = index_of(kinds, kind.id); known != kNone) {
          kinds[known].pieces.append_range(kind.pieces);
        } else {
          kinds.push_back(std::move(kind));
        }
      }
    }
    return kinds;
  }

  [[nodiscard]] std::vector<CardToArm> cards_to_arm() const override {
    std::vector<CardToArm> cards;
    if constexpr (HasPrivateDecks<G>) {
      for (const int seat : is_writing() ? correspondence_.own_seats() : std::vector<int>{})
        cards.append_range(hands_.decks().cards_to_arm(setting(), seat));
    }
    return cards;
  }

  void seal(bool again) override {
    if (!has_unsealed()) return;
    const bool writes = is_writing();
    if (writes) {
      correspondence_.draft.orders.keep_armed_among(cards_to_arm());
      Letter played = letters().played();
      played.again = again;
      letters().close(correspondence_.sign(std::move(played), allies_of(correspondence_.own_seats())));
      correspondence_.draft = {.seat = correspondence_.draft.seat, .orders = correspondence_.draft.orders};
    }
    if (!writes || match().over()) correspondence_.renew_claim(match().over());
    refresh();
  }

  void remark(const std::string& text) override {
    own_match().record({.kind = EntryKind::Note, .remark = text});
    refresh();
  }

  [[nodiscard]] std::unique_ptr<Battle> after(const Packet& packet) const override {
    auto later = std::make_unique<ApartBattle>(match(), correspondence_);
    later->take(packet);
    return later;
  }

  [[nodiscard]] std::unique_ptr<Battle> restarted() const override {
    auto fresh =
        unclaimed(match().branch(first_chapter_apart(match()), std::make_shared<typename G::Setting>(setting())));
    fresh->change([&](Correspondence& anew) { anew.agree_to(correspondence_.terms()); });
    return fresh;
  }

  [[nodiscard]] std::vector<Scene> play_since_own_letter() const override {
    const Claim* own = correspondence_.own();
    return own == nullptr ? std::vector<Scene>{}
                          : scenes_since_letter_of(match(), own->seats.front(), own->seats.front(), scene());
  }

  // For those who know the game.

  /// If it throws, the battle is spoilt.
  void take(const Packet& packet) {
    correspondence_.admit_claims(packet);
    for (const Signed<Letter>& letter : packet.letters) {
      if (letter->number <= std::ssize(correspondence_.letters())) continue;
      require(!correspondence_.draft.open, "Another letter has been begun here in its place.");
      letters().play(letter, this->info().rolls);
      correspondence_.draft.undelivered = false;
    }
    refresh();
  }

  void answer(const G::Answer& answer) {
    give(answer);
    refresh();
  }

  [[nodiscard]] const G::State& shown_state() const override { return shown_; }
  [[nodiscard]] const G::Question& question() const override {
    return own_question_ ? *own_question_ : match().question();
  }

  /// Where every device holds the secrets, a new battle from this one would show them.
  void require_no_shared_secrets() const {
    require(match().over() || HasPrivateDecks<G> || !setting().ways.secret_hands,
            "That would show secrets that are still in play. Finish this battle first.");
  }

 private:
  Letters<G> letters() { return {own_match(), correspondence_}; }

  [[nodiscard]] bool is_writing() const {
    return !correspondence_.luck(static_cast<int>(correspondence_.letters().size())).empty();
  }
  void require_writing() const {
    require(is_writing(), "What has been sent stands. You can change things only in your own letter.");
  }

  [[nodiscard]] int awaited_seat() const {
    return correspondence_.letters().empty() && !is_writing() ? correspondence_.terms().host : match().question().seat;
  }

  /// A seat of each other player who may see these hands.
  [[nodiscard]] std::vector<int> allies_of(const std::vector<int>& seats) const {
    std::vector<int> allies;
    if constexpr (HasPrivateDecks<G>) {
      for (const int other : ids<int>(setting().seats())) {
        const auto shows = [&](int seat) { return G::PrivateDecks::shows_hand_to(setting(), seat, other); };
        if (!std::ranges::contains(seats, other) && std::ranges::any_of(seats, shows)) allies.push_back(other);
      }
    }
    return allies;
  }

  [[nodiscard]] std::string check_of_cards() const {
    std::vector<CardCheck> checks;
    if constexpr (HasPrivateDecks<G>) {
      for (const int seat : ids<int>(setting().seats())) {
        const auto is_known = [&](int each) { return !correspondence_.deck_secret(each).empty(); };
        // A card may have come from an ally.
        const bool known = is_known(seat) && std::ranges::all_of(allies_of({seat}), is_known);
        checks.push_back({seat, known, hands_.decks().fault_of(seat)});
      }
    }
    return card_check_words(correspondence_, checks);
  }

  void give(const G::Answer& answer) override {
    const auto& open = match().question();
    const auto place_of = [&](const G::Answer& wanted) {
      return index_where(open.options, [&](const G::Answer& option) { return option == wanted; });
    };
    if constexpr (HasPrivateDecks<G>) {
      if (!open.allows(answer)) {
        const auto [unshown, card] = G::PrivateDecks::laid_face_down(answer);
        return own_match().answer_apart(place_of(unshown), hands_.secrets().face_down(open.seat, card));
      }
    }
    own_match().answer_apart(place_of(answer), "");
  }

  [[nodiscard]] std::unique_ptr<Battle> battle_from(Match<G> next) const override { return unclaimed(std::move(next)); }

  void begin_letter_if_due() {
    const Claim* own = correspondence_.own();
    LetterDraft& draft = correspondence_.draft;
    if (own == nullptr || draft.open || match().over() || correspondence_.next_writer(match().question().seat) != own)
      return;
    draft.open = true;
    draft.unsent = draft.undelivered = false;
    draft.orders = letters().still_standing(draft.orders, *own);
  }

  void refresh() override {
    begin_letter_if_due();
    const bool writing = is_writing();
    if (writing) {
      letters().begin(*correspondence_.own(), correspondence_.luck(static_cast<int>(correspondence_.letters().size())));
    } else {
      own_match().throw_dice_with(std::nullopt);
    }
    this->seating().hold(correspondence_.own_seats(), writing);
    shown_ = match().state();
    own_question_.reset();
    if constexpr (HasPrivateDecks<G>) {
      hands_.follow(match(), correspondence_);
      hands_.decks().show(setting(), correspondence_.own_seats(), shown_);
      if (due() == Due::Move) {
        own_question_ = hands_.decks().own_question(setting(), shown_, match().question(), hands_.secrets());
        require(!own_question_->options.empty(), "The cards in this battle do not fit its history.");
      }
    }
    Base::refresh();
  }

  Correspondence correspondence_;
  Hands<G> hands_;
  G::State shown_{};
  std::optional<typename G::Question> own_question_;
};

}  // namespace adjutant
