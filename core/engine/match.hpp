#pragma once

#include <memory>
#include <utility>

#include "core/engine/refight.hpp"

namespace adjutant {

/// Who gives an answer.
enum class By : std::uint8_t { Person, StandIn, Computer, Engine };

/// A battle with its history: answers, corrections and undo. It has no words and keeps no secrets; BattleOf adds both.
template <Game G>
class Match {
 public:
  using Setting = G::Setting;

  /// What an undo would do.
  struct Undo {
    std::size_t chapter = 0;
    std::size_t kept = 0;     ///< Entries of that chapter that stay.
    bool revealed = false;    ///< Dice or cards have been seen since.
    bool turn_start = false;  ///< The turn no longer replays as it was played, so only its start can be had.
    Position<G> position;
  };

  explicit Match(std::shared_ptr<const Setting> setting) : setting_(std::move(setting)) {
    now_.state = G::initial_state(*setting_);
    Entry<G> opening{.kind = EntryKind::Note};
    G::resume(*setting_, now_.state, now_.question, &opening.events);
    chapters_.push_back({.start = now_.state});
    append(std::move(opening));
    let_chance_answer();
  }

  /// From a save. The past is taken as written, and only the pending question is listed afresh.
  Match(std::shared_ptr<const Setting> setting, std::vector<Chapter<G>> chapters, const G::State& state)
      : setting_(std::move(setting)),
        chapters_(std::move(chapters)),
        now_{.state = state, .revised = chapters_.back().revised_at_end()} {
    for (const Chapter<G>& chapter : chapters_) answers_ += count_people(chapter.entries);
    Entry<G> resumed{.kind = EntryKind::Note};
    G::resume(this->setting(), now_.state, now_.question, &resumed.events);
    if (!resumed.events.empty()) append(std::move(resumed));
    let_chance_answer();
  }

  [[nodiscard]] const Setting& setting() const { return in_force<G>(*setting_, now_.revised); }
  /// As the battle began, before any revision.
  [[nodiscard]] const Setting& original() const { return *setting_; }
  [[nodiscard]] const Revised<G>& revised() const { return now_.revised; }
  [[nodiscard]] const G::State& state() const { return now_.state; }
  [[nodiscard]] const G::Question& question() const { return now_.question; }
  [[nodiscard]] const std::vector<Chapter<G>>& chapters() const { return chapters_; }
  [[nodiscard]] bool over() const { return G::over(now_.state); }
  /// Answers and corrections given by people.
  [[nodiscard]] int answers() const { return answers_; }

  /// The battle as it stood when a chapter began, going on under another setting.
  [[nodiscard]] Match branch(std::size_t chapter, std::shared_ptr<const Setting> setting) const {
    std::vector<Chapter<G>> past(chapters_.begin(), chapters_.begin() + static_cast<std::ptrdiff_t>(chapter) + 1);
    auto& entries = past.back().entries;
    // Only the opening events come before a chapter's start.
    entries.resize(chapter == 0 ? std::min<std::size_t>(entries.size(), 1) : 0);
    return Match(std::move(setting), std::move(past), chapters_[chapter].start);
  }

  void answer(typename G::Answer answer, By by = By::Person) {
    if (!now_.question.allows(answer)) throw InputError("That is not one of the answers on offer.");
    apply(answer, by);
    let_chance_answer();
  }

  /// Notes what a person has told the computer about the table. `remark` goes in the log.
  void reply(int value, std::string remark) {
    append({.kind = EntryKind::Reply,
            .seat = now_.question.seat,
            .by_person = true,
            .reply = value,
            .remark = std::move(remark)});
  }

  void correct(const Correction& correction) {
    apply_correction(correction, true);
    let_chance_answer();
  }

  /// `changes` is the TOML of an overlay on the rules. `remark` goes in the log.
  void revise(std::string changes, std::string remark) {
    std::ptrdiff_t revisions = 0;
    for (const Chapter<G>& chapter : chapters_)
      revisions += std::ranges::count(chapter.entries, EntryKind::Revision, &Entry<G>::kind);
    check_revisions(revisions + 1);
    Entry<G> entry{
        .kind = EntryKind::Revision, .by_person = true, .remark = std::move(remark), .changes = std::move(changes)};
    entry.revised = revised_setting<G>(setting(), entry.changes);
    Position<G> next{.state = now_.state, .revised = entry.revised};
    carry_over<G>(setting(), *entry.revised, next.state, next.question, entry.events);
    now_ = std::move(next);
    append(std::move(entry));
    let_chance_answer();
  }

  /// Like any other, it falls the same way again after an undo.
  void make_roll(const Roll& roll, int index, int men) {
    const auto earlier = std::ranges::count_if(chapters_.back().entries, [&](const Entry<G>& entry) {
      return entry.kind == EntryKind::Aside && entry.reply == index;
    });
    constexpr int kPurpose = -2;
    Generator generator =
        ChanceKey{G::turn(now_.state), kPurpose, index, static_cast<int>(earlier)}.generator(setting_->options.seed);
    Report report = roll.make(men, generator);
    append({.kind = EntryKind::Aside,
            .seat = now_.question.seat,
            .by_person = true,
            .chance = true,
            .reply = index,
            .remark = std::move(report.text),
            .working = std::move(report.working)});
  }

  /// In the turn where a person last answered, since a turn's last attack may end it with no more asked.
  [[nodiscard]] std::optional<LastCombat<G>> last_combat() const {
    const auto place = find_last_by_person();
    return place ? last_combat_in(*setting_, chapters_[place->first]) : std::nullopt;
  }

  /// Fights the last combat again, with `piece` as its attacker (role 0) or its target (1). `remark` goes in the log.
  void refight(int role, int piece, std::string remark)
    requires Correctable<G>
  {
    auto combat = last_combat();
    const auto* found = combat ? combat->opening_with(role, piece) : nullptr;
    if (found == nullptr) throw InputError("That unit could not have taken part.");
    const typename G::Answer opening = *found;
    // Nobody has played in any later turn, which will begin again.
    const std::size_t chapters = find_last_by_person().value().first + 1;
    std::vector<Entry<G>> notes = notes_dropped({.chapter = chapters});
    chapters_.resize(chapters);
    std::vector<Entry<G>> answers;
    for (const std::size_t place : chapters_.back().standing(chapters_.back().entries.size())) {
      const Entry<G>& entry = chapters_.back().entries[place];
      if (place > combat->began && entry.kind == EntryKind::Answer && !entry.chance) answers.push_back(entry);
    }
    now_ = std::move(combat->before);
    append({.kind = EntryKind::Correction,
            .by_person = true,
            .correction = {.piece = piece, .value = static_cast<int>(combat->began), .kind = Correction::Kind::Unit},
            .remark = std::move(remark)});
    for (Entry<G>& note : notes) append(std::move(note));
    apply(opening, By::Engine);
    let_chance_answer();
    for (const Entry<G>& entry : answers) {
      const auto answer = G::renamed(entry.answer, combat->combatants[role], piece);
      if (chapters_.size() != chapters || entry.topic != now_.question.topic || !now_.question.allows(answer)) continue;
      apply(answer, By::Engine);
      let_chance_answer();
    }
  }

  /// The entry that an undo would take back, if any.
  [[nodiscard]] const Entry<G>* last_by_person() const {
    const auto place = find_last_by_person();
    return place ? &chapters_[place->first].entries[place->second] : nullptr;
  }

  [[nodiscard]] std::optional<Undo> plan_undo() const {
    const auto place = find_last_by_person();
    if (!place) return std::nullopt;
    // The end of a battle turns every hand face up.
    Undo undo{.chapter = place->first, .kept = place->second, .revealed = over() && setting_->options.secret_hands};
    const Chapter<G>& chapter = chapters_[undo.chapter];
    if (auto position = replay(*setting_, chapter, undo.kept)) {
      undo.position = std::move(*position);
    } else {
      undo.turn_start = undo.revealed = true;
      undo.kept = 0;
      undo.position = {.state = chapter.start, .revised = chapter.revised};
      G::resume(in_force<G>(*setting_, chapter.revised), undo.position.state, undo.position.question, nullptr);
    }
    for_each_dropped(undo, [&](const Entry<G>& entry) {
      undo.revealed = undo.revealed || entry.chance || (entry.by_computer && setting_->options.secret_hands);
    });
    return undo;
  }

  /// An undo past a reveal is logged under `label`.
  void undo(Undo undo, const std::string& label) {
    std::vector<Entry<G>> notes = notes_dropped(undo);
    for_each_dropped(undo, [&](const Entry<G>& entry) { answers_ -= entry.by_person ? 1 : 0; });
    if (undo.revealed) notes.push_back({.kind = EntryKind::Note, .taken_back = label});
    chapters_.resize(undo.chapter + 1);
    chapters_.back().entries.resize(undo.kept);
    chapters_.back().stamp = ++stamps_;
    now_ = std::move(undo.position);
    // Taking back a refight may return to the turn that followed it.
    open_chapter_if_due();
    for (Entry<G>& note : notes) append(std::move(note));
    let_chance_answer();
  }

 private:
  static int count_people(const std::vector<Entry<G>>& entries) {
    return static_cast<int>(std::ranges::count(entries, true, &Entry<G>::by_person));
  }

  [[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> find_last_by_person() const {
    for (std::size_t chapter = chapters_.size(); chapter-- > 0;) {
      const auto& entries = chapters_[chapter].entries;
      for (std::size_t entry = entries.size(); entry-- > 0;) {
        if (entries[entry].by_person) return std::pair(chapter, entry);
      }
    }
    return std::nullopt;
  }

  template <class Visit>
  void for_each_dropped(const Undo& undo, Visit visit) const {
    for (std::size_t chapter = undo.chapter; chapter < chapters_.size(); ++chapter) {
      const std::span entries(chapters_[chapter].entries);
      std::ranges::for_each(entries.subspan(chapter == undo.chapter ? undo.kept : 0), visit);
    }
  }

  /// The log keeps every agreed undo, whatever is taken back later.
  [[nodiscard]] std::vector<Entry<G>> notes_dropped(const Undo& undo) const {
    std::vector<Entry<G>> notes;
    for_each_dropped(undo, [&](const Entry<G>& entry) {
      if (!entry.taken_back.empty()) notes.push_back(entry);
    });
    return notes;
  }

  void apply(const G::Answer& answer, By by) {
    Entry<G> entry{.topic = now_.question.topic,
                   .seat = now_.question.seat,
                   .by_person = by == By::Person || by == By::StandIn,
                   .stood_in = by == By::StandIn,
                   .by_computer = by == By::Computer,
                   .chance = now_.question.by_chance(),
                   .compound = now_.question.compound,
                   .answer = answer,
                   .luck = luck_in<G>(now_.question, answer)};
    if (now_.question.source == Source::Dice) {
      entry.roller = G::side_of(setting(), entry.seat);
      if constexpr (Correctable<G>) entry.thrown = G::dice_in(now_.question);
    }
    G::apply(setting(), now_.state, now_.question, answer, &entry.events);
    append(std::move(entry));
  }

  void apply_correction(const Correction& correction, bool by_person) {
    Entry<G> entry{.kind = EntryKind::Correction, .by_person = by_person, .correction = correction};
    // On a copy, so that a refusal changes nothing however late it comes.
    Position<G> next = now_;
    G::correct(setting(), next.state, next.question, correction, &entry.events);
    now_ = std::move(next);
    append(std::move(entry));
  }

  /// Answers a roll of a combat that is being fought again with the dice of its first telling.
  bool keeps_dice() {
    if constexpr (Correctable<G>) {
      const auto place = kept_roll(setting(), chapters_.back(), now_.question);
      if (!place) return false;
      const Entry<G> kept = chapters_.back().entries[*place];
      const int dice = G::dice_in(now_.question);
      if (dice > 0 && kept.thrown > 0 && dice != kept.thrown)
        apply_correction({.value = kept.thrown - dice, .kind = Correction::Kind::Dice}, false);
      const auto answer = G::recounted(now_.question, kept.answer);
      if (!now_.question.allows(answer)) return false;
      apply(answer, By::Engine);
      return true;
    }
    return false;
  }

  void append(Entry<G> entry) {
    if (entry.by_person) ++answers_;
    chapters_.back().entries.push_back(std::move(entry));
    chapters_.back().stamp = ++stamps_;
    open_chapter_if_due();
  }

  void open_chapter_if_due() {
    if (G::turn(now_.state) != G::turn(chapters_.back().start)) {
      chapters_.push_back({.start = now_.state, .stamp = ++stamps_, .revised = now_.revised});
    }
  }

  void let_chance_answer() {
    const Options& options = setting_->options;
    while (!over() && now_.question.by_chance()) {
      if (now_.question.source == Source::Dice) {
        if (keeps_dice()) continue;
        if (options.rolls_real_dice(now_.question.seat)) return;
      }
      apply(chance_answer<G>(now_.question, options.seed), By::Engine);
    }
  }

  std::shared_ptr<const Setting> setting_;
  std::vector<Chapter<G>> chapters_;
  Position<G> now_;
  int answers_ = 0;
  int stamps_ = 0;
};

}  // namespace adjutant
