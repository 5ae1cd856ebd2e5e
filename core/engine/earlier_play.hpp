#pragma once

// What a refight has taken back and has yet to give again. It is worked out from the journal alone, so it can wait
// while the players answer what it cannot, through a reload or an undo.

#include "core/engine/refight.hpp"

namespace adjutant {

/// The place of the last refight among a chapter's first `count` entries.
template <Game G>
std::optional<std::size_t> last_refight(const Chapter<G>& chapter, std::size_t count) {
  while (count-- > 0) {
    if (chapter.entries[count].refights()) return count;
  }
  return std::nullopt;
}

/// Its entries fall into actions: an answer such as an attack or a move, with the questions that follow from it.
template <Game G>
class EarlierPlay {
 public:
  struct Item {
    std::size_t place = 0;
    Entry<G> entry;
    Earlier<G> earlier;
    bool opens = false;  ///< It is the first of its action.
    Renaming names;

    [[nodiscard]] bool corrects() const { return entry.kind == EntryKind::Correction; }
    /// A correction that holds at whatever question it is made.
    [[nodiscard]] bool lasts() const {
      return corrects() && entry.correction.fact != Correction::kDice && entry.correction.fact != Correction::kSkip;
    }
  };
  /// With no answer, the item is a correction to make, or else an action that no longer fits.
  struct Next {
    const Item* item = nullptr;
    std::optional<Repeat<typename G::Answer>> repeat;
  };

  // NOLINTNEXTLINE(misc-no-recursion): once for each refight of the turn
  EarlierPlay(const G::Setting& original, const Chapter<G>& chapter, std::size_t refight) : refight_(refight) {
    const Correction& correction = chapter.entries[refight].correction;
    const int role = correction.fact == kRefights[0] ? 0 : 1;

    const auto keep = [&](std::size_t place, const Position<G>& before) {
      const Entry<G>& entry = chapter.entries[place];
      if (std::cmp_less(place, correction.value) || entry.kind == EntryKind::Revision) return;
      const bool opens = combat_opened_by(entry) || !is_within_action(before.question);
      items_.push_back({place, entry, {before.state, before.question, entry.answer}, opens});
    };
    if (!replay(original, chapter, refight, keep)) items_.clear();
    const auto combatants = items_.empty() ? std::nullopt : combat_opened_by(items_.front().entry);
    if (combatants) rename({(*combatants)[role], correction.piece}, role == 0);

    // A second refight takes over what the first had not reached.
    if (const auto first = last_refight(chapter, refight)) {
      const EarlierPlay unfinished(original, chapter, *first);
      for (const Item* item : unfinished.waiting(chapter, refight)) items_.push_back(*item);
    }
  }

  [[nodiscard]] std::size_t refight() const { return refight_; }

  /// The actions that have not begun again after so many entries, and the corrections that have not been made again.
  [[nodiscard]] std::vector<const Item*> waiting(const Chapter<G>& chapter, std::size_t count) const {
    const Progress progress = progress_in(chapter, count);
    std::vector<const Item*> items;
    for (std::size_t index = progress.action; index < items_.size(); ++index) {
      if (!progress.used[index] && (index >= progress.next_action || items_[index].lasts()))
        items.push_back(&items_[index]);
    }
    return items;
  }

  /// Empty when the question is for the players, or for chance.
  [[nodiscard]] std::optional<Next> next(const G::Setting& setting, const Chapter<G>& chapter,
                                         const Position<G>& now) const {
    if (!is_within_action(now.question)) return next_action(setting, waiting(chapter, chapter.entries.size()), now);

    const Progress progress = progress_in(chapter, chapter.entries.size());
    if (!progress.following || (progress.form_answered && now.question.compound)) return std::nullopt;
    // The next action may open within this one, as a bonus attack does.
    for (std::size_t index = progress.action; index <= progress.next_action && index < items_.size(); ++index) {
      const Item& item = items_[index];
      if (progress.used[index] || (item.opens && !was_asked(item, now.question))) continue;
      if (item.corrects() && was_asked(item, now.question)) return Next{&item};
      if (auto answer = repeated(setting, item, now)) return Next{&item, answer};
    }
    return std::nullopt;
  }

 private:
  struct Progress {
    std::vector<bool> used;
    std::size_t action = 0;  ///< The first item of the last one reached.
    std::size_t next_action = 0;
    bool following = false;      ///< That action is the one under way.
    bool form_answered = false;  ///< By a person, who must then finish it.
  };

  static bool is_within_action(const G::Question& question) {
    return !question.options.empty() && G::kFollowOn.has(question.topic);
  }
  static bool was_asked(const Item& item, const G::Question& question) {
    return item.earlier.question.topic == question.topic && item.earlier.question.seat == question.seat;
  }

  /// An attacker's bonus attacks go with it.
  void rename(const Renaming& names, bool attacker) {
    for (Item& item : items_) {
      const bool goes_on = !item.opens || (attacker && is_within_action(item.earlier.question));
      if (&item != &items_.front() && !goes_on) return;
      item.names = names;
    }
  }

  [[nodiscard]] Progress progress_in(const Chapter<G>& chapter, std::size_t count) const {
    Progress progress{.used = std::vector<bool>(items_.size())};
    for (std::size_t place = refight_ + 1; place < count; ++place) {
      const Entry<G>& entry = chapter.entries[place];
      const bool answers = entry.kind == EntryKind::Answer;
      const auto item =
          std::ranges::find_if(items_, [&](const Item& each) { return std::cmp_equal(each.place, entry.repeats); });
      if (answers && (combat_opened_by(entry) || !G::kFollowOn.has(entry.topic))) {
        progress.following = item != items_.end();
        progress.form_answered = false;
      }
      progress.form_answered = progress.form_answered || (answers && entry.compound && entry.by_person);
      if (item == items_.end()) continue;

      const auto index = static_cast<std::size_t>(item - items_.begin());
      progress.used[index] = true;
      if (index < progress.next_action) continue;
      progress.action = index;
      progress.following = progress.following && answers;
      progress.next_action = std::find_if(item + 1, items_.end(), std::mem_fn(&Item::opens)) - items_.begin();
    }
    return progress;
  }

  static std::optional<Repeat<typename G::Answer>> repeated(const G::Setting& setting, const Item& item,
                                                            const Position<G>& now) {
    const auto& question = now.question;
    const Entry<G>& entry = item.entry;
    if (item.corrects() || (!question.compound && entry.seat != question.seat)) return std::nullopt;
    if (combat_opened_by(entry)) {
      const bool same = entry.topic == question.topic;
      if (same && item.names.wrong == kNone && question.allows(entry.answer)) return {{entry.answer}};
      const auto opening = opening_among<G>(setting, now, item.earlier, same ? item.names : Renaming{});
      return opening ? std::optional(Repeat<typename G::Answer>{*opening}) : std::nullopt;
    }
    if (question.source == Source::Dice && entry.thrown != question.dice_thrown) return std::nullopt;
    const auto repeat = G::repeated(setting, now.state, question, item.earlier, item.names);
    return repeat && question.allows(repeat->answer) ? repeat : std::nullopt;
  }

  static std::optional<Next> next_action(const G::Setting& setting, const std::vector<const Item*>& items,
                                         const Position<G>& now) {
    // The first action that fits as things stand, and its answer.
    Next fitting;
    for (auto item = items.begin(); item != items.end() && fitting.item == nullptr; ++item) {
      if (const auto repeat = (*item)->opens ? repeated(setting, **item, now) : std::nullopt) fitting = {*item, repeat};
    }
    for (const Item* item : items) {
      const bool asked = was_asked(*item, now.question);
      if (item->lasts() || (item->corrects() && asked)) return Next{item};
      if (!item->opens || item->corrects()) continue;
      if (item == fitting.item) return fitting;

      const bool refused = asked && !item->entry.chance;
      // A question that is new comes first, and the rest waits for its answer.
      const bool goes_on = !now.question.options.empty();
      if (goes_on && !refused && fitting.item == nullptr && !is_within_action(item->earlier.question)) break;
      if (refused || combat_opened_by(item->entry)) return Next{item};
    }
    return std::nullopt;
  }

  std::size_t refight_;
  std::vector<Item> items_;
};

}  // namespace adjutant
