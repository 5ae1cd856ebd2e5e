#pragma once

#include "core/engine/apart/deck_secrets.hpp"
#include "core/engine/match.hpp"

namespace adjutant {

/// A place in a match's journal.
struct JournalPlace {
  std::size_t chapter = 0;
  std::size_t entry = 0;
};

/// The chapter in which a match's letters begin, or its count of chapters if they have not.
template <Game G>
std::size_t first_chapter_apart(const Match<G>& match) {
  const auto has_letter = [](const Chapter<G>& chapter) {
    return std::ranges::contains(chapter.entries, EntryKind::Letter, &Entry<G>::kind);
  };
  return std::ranges::find_if(match.chapters(), has_letter) - match.chapters().begin();
}

/// Nothing, for a game with no private decks.
template <Game G>
class Hands {};

/// Works out a game's private decks from the journal and from the secrets that this device has. Nothing of them is
/// saved, so a seat's cards come back with its recovery phrase.
template <Game G>
  requires HasPrivateDecks<G>
class Hands<G> {
 public:
  using Decks = G::PrivateDecks;

  /// Call after every change. Both must then stay where they are.
  void follow(const Match<G>& match, const Correspondence& correspondence) {
    const auto secrets =
        collected(ids<int>(match.setting().seats()), [&](int seat) { return correspondence.deck_secret(seat); });
    if (std::exchange(deck_secrets_, secrets) != secrets) sent_.reset();
    const std::size_t first = sent_ ? 0 : first_chapter_apart(match);
    // The opening events come before the first chapter's start.
    JournalPlace at = sent_ ? sent_->next : JournalPlace{first, first == 0 ? 1U : 0U};
    int letter = sent_ ? sent_->letters : 0;
    secrets_.emplace(correspondence, deck_secrets_, letter);
    now_.emplace(sent_ ? sent_->decks : Decks(match.setting(), match.chapters()[first].start, *secrets_));
    for (; at.chapter < match.chapters().size(); at = {at.chapter + 1, 0}) {
      for (const Entry<G>& entry : match.chapters()[at.chapter].entries | std::views::drop(at.entry)) {
        ++at.entry;
        if (!entry.letter.empty()) {
          secrets_.emplace(correspondence, deck_secrets_, ++letter);
          sent_.emplace(*now_, at, letter);
        }
        const bool hides = !entry.face_down.empty() && entry.seat != kNobody;
        now_->follow(match.setting(), entry.topic, entry.seat,
                     hides ? secrets_->turn_up(entry.seat, entry.face_down, Decks::kChoices) : kNone, entry.events,
                     *secrets_);
      }
    }
  }

  [[nodiscard]] const Decks& decks() const { return now_.value(); }
  /// Of the letter that is being played.
  [[nodiscard]] const DeckSecrets& secrets() const { return secrets_.value(); }

 private:
  /// As the last letter left them, which no undo can change.
  struct Sent {
    Decks decks;
    JournalPlace next;
    int letters = 0;
  };

  std::vector<std::string> deck_secrets_;
  std::optional<Sent> sent_;
  std::optional<DeckSecrets> secrets_;
  std::optional<Decks> now_;
};

}  // namespace adjutant
