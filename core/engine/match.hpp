#pragma once

#include <memory>
#include <utility>

#include "core/engine/earlier_play.hpp"
#include "core/engine/game.hpp"
#include "core/engine/luck.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {

/// A name for an answer that anyone may see, from [undo] in the game's manifest.
template <Game G>
std::string undo_phrase(const typename G::Setting& setting, typename G::Answer answer, const Scene& scene) {
  Node fields = document_of([&](Archive& archive) { G::fields(archive, setting, answer); });
  if constexpr (HasCombats<G>) {
    if (answer.piece != kNone) fields.set("piece", Node::of(scene.pieces[answer.piece].name));
  }
  std::string phrase = setting.game->phrase("undo", fields["verb"].text, setting.options.story);
  std::size_t gaps = std::ranges::count(phrase, '{');
  for (const Node& field : fields.children) {
    const std::string gap = fmt::format("{{{}}}", field.key);
    if (gaps == 0 || !phrase.contains(gap)) continue;
    phrase = replaced(phrase, gap, field.text);
    --gaps;
  }
  return phrase.empty() || gaps > 0 ? setting.game->phrase("undo", "other", setting.options.story) : phrase;
}

/// Who gives an answer.
enum class By : std::uint8_t { Person, StandIn, StandingOrders, Computer, Engine };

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
    run_on();
  }

  /// From a save. The past is taken as written, and only the pending question is listed afresh.
  Match(std::shared_ptr<const Setting> setting, std::vector<Chapter<G>> chapters, const G::State& state)
      : setting_(std::move(setting)),
        chapters_(std::move(chapters)),
        now_{.state = state, .revised = chapters_.back().revised_at_end()} {
    for (const Chapter<G>& chapter : chapters_)
      answers_ += static_cast<int>(std::ranges::count(chapter.entries, true, &Entry<G>::by_person));
    Entry<G> resumed{.kind = EntryKind::Note};
    G::resume(this->setting(), now_.state, now_.question, &resumed.events);
    if (!resumed.events.empty()) append(std::move(resumed));
    run_on();
  }

  [[nodiscard]] const Setting& setting() const { return in_force<G>(*setting_, now_.revised); }
  /// As the battle began, before any revision.
  [[nodiscard]] const Setting& original() const { return *setting_; }
  [[nodiscard]] const Revised<G>& revised() const { return now_.revised; }
  [[nodiscard]] const G::State& state() const { return now_.state; }
  [[nodiscard]] const G::Question& question() const { return now_.question; }
  [[nodiscard]] const std::vector<Chapter<G>>& chapters() const { return chapters_; }
  [[nodiscard]] bool over() const { return now_.state.over(); }
  [[nodiscard]] Scene public_scene(const G::State& state) const {
    return G::scene(setting(), G::view(setting(), state, kNobody));
  }
  /// Answers and corrections given by people.
  [[nodiscard]] int answers() const { return answers_; }

  /// The battle as it stood when a chapter began, going on under another setting.
  [[nodiscard]] Match branch(std::size_t chapter, std::shared_ptr<const Setting> setting) const {
    return Match(std::move(setting), past_until(chapter), chapters_[chapter].start);
  }

  /// The chapters up to that one's start, for another battle. Of a letter, only its line in the log is left.
  [[nodiscard]] std::vector<Chapter<G>> past_until(std::size_t chapter) const {
    std::vector<Chapter<G>> past(chapters_.begin(), chapters_.begin() + static_cast<std::ptrdiff_t>(chapter) + 1);
    auto& entries = past.back().entries;
    // Only the opening events come before a chapter's start.
    entries.resize(chapter == 0 ? std::min<std::size_t>(entries.size(), 1) : 0);
    for (Chapter<G>& earlier : past) {
      for (Entry<G>& entry : earlier.entries) {
        if (entry.kind == EntryKind::Letter) entry = {.kind = EntryKind::Note, .remark = entry.remark};
      }
    }
    return past;
  }

  /// Apart, chance waits until a letter is begun, by the holder of these seats. With no seed it waits again.
  void throw_dice_with(std::optional<std::uint32_t> seed, std::vector<int> seats = {}) {
    seed_ = seed;
    writers_seats_ = std::move(seats);
    run_on();
  }

  /// A person's, as a letter will tell it.
  void answer_apart(int option, std::string face_down) {
    apply(typename G::Answer(now_.question.options[option]), By::Person, kNone, option, std::move(face_down));
    run_on();
  }

  /// A letter, or a note.
  void record(Entry<G> entry) { append(std::move(entry)); }

  void answer(typename G::Answer answer, By by = By::Person) {
    if (!now_.question.allows(answer)) throw InputError("That is not one of the answers on offer.");
    apply(answer, by);
    run_on();
  }

  /// Keeps the computer's notes on the table. `remark` goes in the log.
  void note(TableNotes notes, const std::string& remark, By by) {
    append({.kind = EntryKind::Reply,
            .seat = now_.question.seat,
            .by_person = by == By::Person,
            .notes = std::move(notes),
            .remark = tidy_line(remark, Archive::kMaxProse)});
  }

  void correct(const Correction& correction) {
    apply_correction(correction, true);
    run_on();
  }

  /// `changes` is the TOML of an overlay on the rules. `remark` goes in the log.
  void revise(std::string changes, std::string remark) {
    Revised<G> revised = revised_setting<G>(setting(), changes);
    append_revision({.remark = std::move(remark), .changes = std::move(changes), .revised = std::move(revised)});
  }

  /// A revision too, because who plays bears on which questions are asked.
  void change_players(const std::vector<Player>& players, std::string remark) {
    append_revision({.remark = std::move(remark), .players = players, .revised = with_players<G>(setting(), players)});
  }

  [[nodiscard]] bool rules_changed() const {
    return std::ranges::any_of(chapters_, [](const Chapter<G>& chapter) {
      return std::ranges::any_of(chapter.entries, [](const Entry<G>& entry) { return !entry.changes.empty(); });
    });
  }

  /// Like any other, it falls the same way again after an undo.
  void make_roll(const Roll& roll, int index, int men) {
    const auto earlier = std::ranges::count_if(chapters_.back().entries, [&](const Entry<G>& entry) {
      return entry.kind == EntryKind::Aside && entry.reply == index;
    });
    constexpr int kPurpose = -2;
    Generator generator =
        ChanceKey{now_.state.turn, kPurpose, index, static_cast<int>(earlier)}.generator(seed_.value_or(0));
    Report report = roll.make(men, generator);
    append({.kind = EntryKind::Aside,
            .seat = now_.question.seat,
            .by_person = true,
            .chance = true,
            .reply = index,
            .remark = std::move(report.text),
            .working = std::move(report.working),
            .option = setting_->options.apart ? men : 0});
  }

  /// In the turn where a person last answered, since a turn's last attack may end it with no more asked.
  [[nodiscard]] std::vector<PastCombat<G>> combats() const
    requires HasCombats<G>
  {
    const auto place = find_last_by_person();
    return place && !setting_->options.apart ? combats_in(*setting_, chapters_[place->first])
                                             : std::vector<PastCombat<G>>{};
  }

  /// Fights one of those again, with `piece` as its attacker (role 0) or its target (1). `remark` goes in the log.
  void refight(PastCombat<G> combat, int role, int piece, std::string remark)
    requires HasCombats<G>
  {
    if (!combat.could_have_had(setting(), role, piece)) throw InputError("That unit could not have taken part.");

    // Nobody has played in any later turn, which will begin again.
    const std::size_t chapters = find_last_by_person().value().first + 1;
    std::vector<Entry<G>> notes = notes_dropped({.chapter = chapters});
    chapters_.resize(chapters);

    now_ = std::move(combat.before);
    append({.kind = EntryKind::Correction,
            .by_person = true,
            .correction = {piece, static_cast<int>(combat.began), std::string(kRefights[role])},
            .remark = std::move(remark)});
    for (Entry<G>& note : notes) append(std::move(note));
    earlier_play_.reset();
    run_on();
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
    if (auto position = replay(*setting_, chapter, undo.kept, [](auto&&...) {})) {
      undo.position = std::move(*position);
    } else if (setting_->options.apart) {
      return std::nullopt;
    } else {
      undo.turn_start = undo.revealed = true;
      undo.kept = 0;
      undo.position = {.state = chapter.start, .revised = chapter.revised};
      G::resume(in_force<G>(*setting_, chapter.revised), undo.position.state, undo.position.question, nullptr);
    }
    for_each_dropped(undo, [&](const Entry<G>& entry) {
      undo.revealed = undo.revealed || entry.chance || (entry.by_computer && setting_->options.secret_hands);
      if constexpr (HasPrivateDecks<G>)
        undo.revealed = undo.revealed || std::ranges::any_of(entry.events, G::shows_private_card);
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
    earlier_play_.reset();
    // Taking back a refight may return to the turn that followed it.
    open_chapter_if_due();
    for (Entry<G>& note : notes) append(std::move(note));
    run_on();
  }

 private:
  [[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> find_last_by_person() const {
    for (std::size_t chapter = chapters_.size(); chapter-- > 0;) {
      const auto& entries = chapters_[chapter].entries;
      for (std::size_t entry = entries.size(); entry-- > 0;) {
        if (entries[entry].kind == EntryKind::Letter) return std::nullopt;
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

  void append_revision(Entry<G> entry) {
    std::ptrdiff_t revisions = 0;
    for (const Chapter<G>& chapter : chapters_)
      revisions += std::ranges::count(chapter.entries, EntryKind::Revision, &Entry<G>::kind);
    check_revisions(revisions + 1);
    entry.kind = EntryKind::Revision;
    entry.by_person = true;
    Position<G> next{.state = now_.state};
    carry_over(setting(), entry, next, entry.events);
    now_ = std::move(next);
    append(std::move(entry));
    run_on();
  }

  void apply(const G::Answer& answer, By by, int repeats = kNone, int option = 0, std::string face_down = {}) {
    Entry<G> entry{.topic = now_.question.topic,
                   .seat = now_.question.seat,
                   .by_person = by == By::Person || by == By::StandIn,
                   .stood_in = by == By::StandIn || by == By::StandingOrders,
                   .by_computer = by == By::Computer,
                   .chance = now_.question.by_chance(),
                   .compound = now_.question.compound,
                   .answer = answer,
                   .repeats = repeats,
                   .option = option,
                   .face_down = std::move(face_down),
                   .luck = luck_in(now_.question, answer)};
    if (now_.question.source == Source::Dice) {
      entry.roller = setting().seat_sides[entry.seat];
      entry.thrown = now_.question.dice_thrown;
    }
    G::apply(setting(), now_.state, now_.question, answer, &entry.events);
    append(std::move(entry));
  }

  void apply_correction(const Correction& correction, bool by_person, int repeats = kNone) {
    Entry<G> entry{.kind = EntryKind::Correction, .by_person = by_person, .correction = correction, .repeats = repeats};
    // On a copy, so that a refusal changes nothing however late it comes.
    Position<G> next = now_;
    entry.remark = adjutant::correct<G>(setting(), next.state, next.question, correction, &entry.events);
    now_ = std::move(next);
    append(std::move(entry));
  }

  /// One that no longer fits is given up, and the log says so.
  void repeat_or_give_up(const Entry<G>& entry, int place) {
    std::string what;
    if (entry.kind == EntryKind::Answer) {
      what = fmt::format("{}.", undo_phrase<G>(setting(), entry.answer, public_scene(now_.state)));
    } else {
      try {
        return apply_correction(entry.correction, false, place);
      } catch (const InputError&) {
        // A strength that was put right by hand is most often right by now.
        if (entry.correction.fact != Correction::kStrength) what = "a correction that was made since.";
      }
    }
    append({.kind = EntryKind::Note,
            .repeats = place,
            .remark = what.empty() ? "" : "Taken back, as it no longer fits: " + what});
  }

  /// Gives again one thing that a refight took back. False when there is none for this question.
  bool repeats_earlier_play() {
    if constexpr (HasCombats<G>) {
      const bool turn_ended = chapters_.size() > 1 && chapters_.back().entries.empty();
      const Chapter<G>& chapter = chapters_[chapters_.size() - (turn_ended ? 2 : 1)];
      const auto refight = last_refight(chapter, chapter.entries.size());
      if (!refight) return false;
      if (!earlier_play_ || earlier_play_->refight() != *refight)
        earlier_play_ = std::make_shared<const EarlierPlay<G>>(*setting_, chapter, *refight);

      if (turn_ended) {
        const auto play = std::exchange(earlier_play_, nullptr);
        for (const auto* item : play->waiting(chapter, chapter.entries.size())) {
          if (item->lasts() || combat_opened_by(item->entry)) repeat_or_give_up(item->entry, kNone);
        }
      } else if (const auto next = earlier_play_->next(setting(), chapter, now_)) {
        const auto place = static_cast<int>(next->item->place);
        if (next->repeat) {
          apply(next->repeat->answer, By::Engine, next->repeat->finishes ? place : kNone);
        } else {
          repeat_or_give_up(next->item->entry, place);
        }
        return true;
      }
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
    if (now_.state.turn != chapters_.back().start.turn) {
      chapters_.push_back({.start = now_.state, .stamp = ++stamps_, .revised = now_.revised});
    }
  }

  void run_on() {
    const Options& options = setting_->options;
    // Far more than a turn has answers, in case two steps towards one should undo each other.
    constexpr int kMostRepeats = 5000;
    for (int repeats = 0;;) {
      while (repeats < kMostRepeats && repeats_earlier_play()) ++repeats;
      if (over() || !now_.question.by_chance() || !seed_) return;
      if (options.apart && G::opens_turn(now_.question) && !std::ranges::contains(writers_seats_, now_.question.seat))
        return;
      if (now_.question.source == Source::Dice && options.rolls_real_dice(now_.question.seat)) return;
      apply(chance_answer<G>(now_.question, *seed_), By::Engine);
    }
  }

  std::shared_ptr<const Setting> setting_;
  std::optional<std::uint32_t> seed_ = setting_->options.apart ? std::nullopt : std::optional(setting_->options.seed);
  std::vector<int> writers_seats_;
  std::vector<Chapter<G>> chapters_;
  Position<G> now_;
  std::shared_ptr<const EarlierPlay<G>> earlier_play_;  ///< Of the last refight. Only to save working it out again.
  int answers_ = 0;
  int stamps_ = 0;
};

}  // namespace adjutant
