#pragma once

#include "core/engine/log.hpp"
#include "core/engine/seating.hpp"
#include "core/opponent/opposition.hpp"
#include "core/wargame/corrector.hpp"
#include "core/wargame/extras_words.hpp"
#include "core/wargame/forecasts.hpp"
#include "core/wargame/history_of.hpp"

namespace adjutant {

/// A match of one game behind the Battle interface. It decides who is looking, and hands the game's words nothing but
/// that viewer's view.
template <Game G>
  requires HasOpponent<G>
class BattleOf : public Battle {
 public:
  explicit BattleOf(Match<G> match) : BattleOf(std::move(match), NotYetShown{}) { BattleOf::refresh(); }

  BattleOf(const BattleOf&) = delete;
  BattleOf& operator=(const BattleOf&) = delete;

  [[nodiscard]] const Match<G>& match() const { return match_; }
  [[nodiscard]] const BattleInfo& info() const override { return info_; }

  [[nodiscard]] Scene scene() const override {
    Scene scene = scene_in_usual_words();
    if (setting().options.story) setting().game->simple_words.retell(scene);
    return scene;
  }

  [[nodiscard]] std::vector<Report> log() const override { return Log<G>(match_, viewer()).log(); }
  [[nodiscard]] std::vector<Report> public_log() const override { return Log<G>(match_, onlooker()).log(); }

  [[nodiscard]] std::vector<Report> log_while_away() const override {
    return Log<G>(match_, onlooker()).log_since_answer_of(seating_.here());
  }

  [[nodiscard]] Refusal explain(int cell) const override {
    if (!question_is_shown()) return {};
    Refusal refusal = G::explain(setting(), view_, question(), example(), picker_.depth(), cell);
    if (setting().options.story) refusal.reason = setting().game->simple_words.retold(refusal.reason);
    return refusal;
  }

  [[nodiscard]] std::vector<Forecast> forecasts() const override {
    if (!question_is_shown()) return {};
    return forecasts_for<G>(setting(), view_, question(), picker_);
  }

  bool choose(int choice) override {
    if (covered()) throw InputError("Lift the cover first.");
    require_room();
    if (corrector_.is_open()) return choose_correction(choice);
    if (waiting()) throw InputError("That is for a player at another device to answer.");
    if (opposition_.to_play()) throw InputError("It is the computer's turn.");
    if (opposition_.enquiry() != nullptr) {
      const bool changed = opposition_.hear(match_, choice);
      if (changed) refresh();
      return changed;
    }
    const auto option = picker_.choose(choice);
    advanced_ = false;
    if (!option) return false;
    const auto& answer = question().options[*option];
    const int last_pick = G::path(view_, question(), answer).size() - 1;
    if (G::choice(setting(), view_, question(), answer, last_pick).current) return false;
    give(answer);
    refresh();
    advanced_ = true;
    return true;
  }

  bool back() override {
    advanced_ = false;
    if (corrector_.is_open()) {
      corrector_.back();
      return false;
    }
    if (picker_.depth() > 0) {
      picker_.back();
      return false;
    }
    bool changed = false;
    while (compound_is_open()) {
      auto undo = match_.plan_undo();
      if (!undo || undo->revealed) break;
      match_.undo(std::move(*undo), "");
      changed = true;
    }
    refresh();
    return changed;
  }

  void lift_cover() override {
    seating_.lift_cover();
    refresh();
  }

  void take_seats(const std::vector<int>& seats) override {
    seating_.take(seats);
    corrector_.close();
    refresh();
  }

  void stand_in() override {
    if (!waiting() || asks_secret()) throw InputError("Only its own player can answer that.");
    seating_.stand_in();
  }

  void undo() override {
    auto undo = match_.plan_undo();
    if (!undo) throw InputError("There is nothing to undo.");
    const std::string label = undo_label(match_, *undo, scene_at(chapter_count() - 1));
    // An undo past a reveal is shown to the whole table, who must not find a hand on the screen.
    if (undo->revealed) seating_.lower_cover();
    match_.undo(std::move(*undo), label);
    corrector_.close();
    opposition_.forget();
    refresh();
  }

  void begin_correction(const std::optional<Correction>& subject) override {
    if (covered()) throw InputError("Lift the cover first.");
    corrector_.begin(match_, view_, subject);
    advanced_ = false;
  }

  void set_strength(int piece, int strength) override {
    require_room();
    match_.correct({.piece = piece, .value = strength});
    corrector_.close();
    refresh();
  }

  [[nodiscard]] std::unique_ptr<Battle> sequel() const override {
    require(match_.over() && !Wargame<G>, "No game follows this one.");
    return battle_from(Match<G>(
        std::make_shared<const typename G::Setting>(G::sequel(setting(), match_.state(), std::vector<int>{}))));
  }

  [[nodiscard]] Node rules() const override { return setting_document<G>(setting())["setting"]["rules"]; }

  void revise(const Node& changes, const std::string& remark) override {
    if (match_.over()) throw InputError("The battle is over.");
    if (match_.question().compound || match_.question().by_chance())
      throw InputError("Finish this roll or go back, and then change the rules.");
    require_room();
    match_.revise(write_toml(changes), tidy_line(remark, Archive::kMaxProse));
    corrector_.close();
    refresh();
  }

  void hand_over(int seat, Player player) override {
    require(!match_.over(), "The battle is over.");
    require(seat >= 0 && seat < setting().seats(), "There is no such seat.");
    if (setting().options.player(seat) == player) return;
    require_room();
    std::vector<Player> players = setting().options.players;
    players.resize(setting().seats());
    players[seat] = player;
    match_.change_players(
        players, format_either(player == Player::Person, "{}: a person takes over.",
                               "{}: the computer takes over ({}).", setting().seat_names[seat], player_id(player)));
    corrector_.close();
    refresh();
  }

  void make_roll(int roll, int men) override {
    if (roll < 0 || roll >= std::ssize(info_.rolls) || men < 1 || men > kMaxRollDice)
      throw InputError("There is no such roll.");
    require_room();
    match_.make_roll(info_.rolls[roll], roll, men);
    refresh();
  }

  [[nodiscard]] Reference reference() const override {
    Reference reference = info_.reference;
    if (Wargame<G>) add_troops(reference, scene_at(0));
    return reference;
  }

  bool think() override { return opposition_.think(); }

  void play_computer() override {
    if (!opposition_.to_play() || corrector_.is_open()) throw InputError("It is not the computer's turn.");
    require_room();
    opposition_.play(match_);
    refresh();
    advanced_ = true;
  }

  void ask_for_hint() override {
    if (!can_hint()) throw InputError("There is no choice to give a hint on.");
    // A hint may name a card in the hand.
    if (viewer() == kNobody) lift_cover();
    opposition_.ask_for_hint(match_, shown_state(), question());
    advanced_ = false;
  }

  [[nodiscard]] std::optional<History> history() const override {
    if constexpr (Wargame<G>) return history_of(match_, viewer());
    return std::nullopt;
  }

  [[nodiscard]] std::optional<History> whole_history() const override {
    if constexpr (Wargame<G>) return history_of(match_, kEveryone);
    return std::nullopt;
  }

  [[nodiscard]] Scene public_scene() const override {
    return G::scene(setting(), G::view(setting(), match_.state(), onlooker()));
  }

  [[nodiscard]] Scene scene_known_to(int seat) const override {
    require(std::ranges::contains(seating_.here(), seat), "That seat is not played at this device.");
    return G::scene(setting(), G::view(setting(), shown_state(), viewer() == kEveryone ? kEveryone : seat));
  }

  [[nodiscard]] Scene scene_at(int chapter) const override {
    return G::scene(setting(), G::view(setting(), chapter_at(chapter).start, onlooker()));
  }

  [[nodiscard]] std::unique_ptr<Battle> branch(int chapter, std::uint32_t seed) const override {
    if (chapter_at(chapter).start.over()) throw InputError("The battle was over by then.");
    return battle_from(match_.branch(chapter, seeded(match_.original(), seed)));
  }

  [[nodiscard]] std::unique_ptr<Battle> with_survivors(const std::vector<int>& strengths,
                                                       std::uint32_t seed) const override {
    require(Wargame<G>, "This game has no armies.");
    auto next = setting();
    next.options.mode = info_.options.mode;
    return battle_from(Match<G>(seeded(G::sequel(next, match_.state(), strengths), seed)));
  }

  [[nodiscard]] int chapter_count() const override { return static_cast<int>(match_.chapters().size()); }
  [[nodiscard]] int chapter_stamp(int chapter) const override { return match_.chapters()[chapter].stamp; }

  [[nodiscard]] SaveSize save_size() const override {
    sizes_.resize(match_.chapters().size());
    if (setting_size_.values == 0) setting_size_ = size_of_fields([&](Archive& archive) { write_setting(archive); });
    SaveSize total = setting_size_;
    total += size_of_fields([&](Archive& archive) { write_present(archive); });
    for (int chapter = 0; chapter < chapter_count(); ++chapter) {
      auto& [stamp, size] = sizes_[chapter];
      if (size.chapters == 0 || stamp != chapter_stamp(chapter)) {
        stamp = chapter_stamp(chapter);
        size = size_of_fields([&](Archive& archive) { write_chapter(archive, chapter); });
        size.chapters = 1;
        size.entries = match_.chapters()[chapter].entries.size();
      }
      total += size;
    }
    return total;
  }

  // One list of fields serves reading and writing, so it takes mutable values; these write from copies.
  void write_setting(Archive& archive) const override {
    std::string game = setting().game->id;
    archive.text("game", game);
    auto copy = match_.original();
    setting_record(archive, copy);
  }

  void write_chapter(Archive& archive, int chapter) const override {
    JournalCount count;
    Chapter<G>(match_.chapters()[chapter]).record(archive, match_.original(), count);
  }

  void write_present(Archive& archive) const override {
    auto copy = match_.state();
    state_record<G>(archive, "present", setting(), copy);
  }

 protected:
  // ApartBattle changes these.
  struct NotYetShown {};
  BattleOf(Match<G> match, NotYetShown /*tag*/)
      : match_(std::move(match)), seating_(setting().options, setting().seats()) {}

  [[nodiscard]] virtual const G::State& shown_state() const { return match_.state(); }
  [[nodiscard]] virtual const G::Question& question() const { return opposition_.shown(match_); }
  virtual void give(const G::Answer& answer) {
    match_.answer(answer, seating_.standing_in() ? By::StandIn : By::Person);
  }
  /// A sequel or a branch.
  [[nodiscard]] virtual std::unique_ptr<Battle> battle_from(Match<G> match) const {
    return std::make_unique<BattleOf>(std::move(match));
  }

  virtual void refresh() {
    if (info_.manifest == nullptr || read_ != match_.revised()) read_setting();
    seating_.follow(match_.question().seat, match_.state().turn);
    if (match_.question().shared) seating_.lower_cover();
    view_ = G::view(setting(), shown_state(), viewer());
    info_.options.mode = match_.state().on_map ? Mode::Map : Mode::Table;
    opposition_.look(match_, info_);
    const auto path_of = [&](const G::Answer& option) { return G::path(view_, question(), option); };
    picker_.start(opposition_.to_play() || (setting().options.apart && waiting())
                      ? std::vector<Path>{}
                      : collected(question().options, path_of));
    advanced_ = false;
  }

  [[nodiscard]] const G::Setting& setting() const { return match_.setting(); }
  [[nodiscard]] Match<G>& own_match() { return match_; }
  [[nodiscard]] Seating& seating() { return seating_; }

 private:
  [[nodiscard]] Scene scene_in_usual_words() const {
    Scene scene = G::scene(setting(), view_);
    // The news may be read aloud, so it tells no secret even to its holder.
    const Log<G> log(match_, onlooker());
    scene.news = log.news();
    add_motions(log, scene);
    scene.answers = match_.answers();
    scene.undo = undo_offer(match_, scene);
    scene.correctable = HasCombats<G> && !covered();
    if (corrector_.is_open()) {
      scene.correcting = true;
      scene.prompt = corrector_.prompt();
      return scene;
    }
    if (match_.over()) return scene;
    scene.covered = covered();
    scene.can_peek = viewer() == kNobody && !scene.covered && seating_.asks_here();
    scene.waiting = waiting();
    scene.can_stand_in = scene.waiting && !asks_secret();
    scene.computer_to_play = opposition_.to_play();
    scene.intention = opposition_.intention();
    const std::string& name = scene.seats[question().seat].name;
    if (scene.covered) {
      scene.prompt.question = fmt::format("{}: take the device, and let the others look away.", name);
    } else if (scene.waiting) {
      scene.prompt.question = fmt::format("{} must answer next. Send them the battle.", name);
    } else if (scene.computer_to_play) {
      scene.prompt.question = fmt::format("{}: the computer is playing.", name);
    } else if (opposition_.enquiry() != nullptr) {
      show_enquiry(*opposition_.enquiry(), opposition_.sketch(), name, scene);
      scene.prompt.can_go_back = opposition_.is_aside();
    } else {
      scene.prompt = G::prompt(setting(), view_, question(), example(), picker_.depth());
      scene.prompt.choices = choices();
      scene.prompt.can_go_back = picker_.depth() > 0 || compound_is_open() || opposition_.is_aside();
      scene.can_hint = can_hint();
      scene.hint_pending = opposition_.hint_pending();
      if (const auto& advice = opposition_.advice())
        scene.hint = hint_for<G>(*advice, setting(), view_, question(), picker_);
    }
    scene.prompt.seat = question().seat;
    if (viewer() >= 0)
      scene.prompt.confidence = Log<G>(match_, viewer()).confidences(static_cast<int>(scene.seats.size()) + 1);
    if constexpr (Wargame<G>) {
      const int seat = question().seat;
      if (scene.turn <= setting().round && !scene.prompt.choices.empty() && !question().shared &&
          !setting().options.by_computer(seat) && is_out_of_enemys_sight(seat))
        scene.prompt.confidence = joined(
            {scene.prompt.confidence, ExtrasWords(setting()).secrets_of(match_.state(), setting().seat_sides[seat])},
            " ");
    }
    return scene;
  }

  void add_motions(const Log<G>& log, Scene& scene) const {
    if (advanced_) {
      Narration latest = log.latest();
      scene.motions = std::move(latest.motions);
      for (const Report& report : latest.reports) scene.thrown.append_range(report.dice);
    }
    losses_.resize(match_.state().on_map ? match_.chapters().size() : 0);
    for (auto&& [chapter, known] : std::views::zip(match_.chapters(), losses_)) {
      if (!known || known->first != chapter.stamp) known.emplace(chapter.stamp, log.losses_in(chapter));
      scene.losses.append_range(known->second);
    }
  }

  /// The question is behind a cover, or no person plays against the seat.
  [[nodiscard]] bool is_out_of_enemys_sight(int seat) const {
    const auto is_onlooker = [&](int other) {
      return setting().seat_sides[other] != setting().seat_sides[seat] && !setting().options.by_computer(other);
    };
    return (setting().options.secret_hands && question().secret) ||
           std::ranges::none_of(ids<int>(setting().seats()), is_onlooker);
  }

  [[nodiscard]] const G::Answer& example() const { return question().options[picker_.example()]; }

  [[nodiscard]] int viewer() const {
    return info_.options.secret_hands && !match_.over() ? seating_.viewer() : kEveryone;
  }
  [[nodiscard]] int onlooker() const { return viewer() == kEveryone ? kEveryone : kNobody; }
  [[nodiscard]] bool asks_secret() const { return info_.options.secret_hands && question().secret; }
  [[nodiscard]] bool waiting() const {
    return !match_.over() && seating_.asks_away() && (!seating_.standing_in() || asks_secret());
  }
  [[nodiscard]] bool covered() const {
    return viewer() == kNobody && question().secret && seating_.asks_here() && !corrector_.is_open();
  }
  [[nodiscard]] bool question_is_shown() const {
    return !match_.over() && !covered() && !waiting() && !corrector_.is_open() && !opposition_.to_play() &&
           opposition_.enquiry() == nullptr;
  }
  [[nodiscard]] bool can_hint() const {
    return question_is_shown() && seating_.asks_here() && question().source == Source::Choice &&
           question().options.size() > 1;
  }

  [[nodiscard]] const Chapter<G>& chapter_at(int chapter) const {
    if (chapter < 0 || chapter >= chapter_count()) throw InputError("The battle has no such turn.");
    return match_.chapters()[chapter];
  }

  static std::shared_ptr<const typename G::Setting> seeded(G::Setting setting, std::uint32_t seed) {
    setting.options.seed = seed;
    return std::make_shared<const typename G::Setting>(std::move(setting));
  }

  void require_room() const {
    // What is left is far more than one answer can add.
    constexpr double kFull = 0.95;
    require(save_size().fullness() < kFull,
            "This battle is as long as a save can hold. It is safe, but cannot go on. Call a halt, and fight on with "
            "the survivors.");
  }

  bool choose_correction(int choice) {
    if (!corrector_.choose(match_, view_, choice)) return false;
    refresh();
    corrector_.after_change(match_, view_);
    return true;
  }

  [[nodiscard]] bool compound_is_open() const {
    const auto* last = match_.last_by_person();
    return question().compound && last != nullptr && last->kind == EntryKind::Answer;
  }

  [[nodiscard]] std::vector<Choice> choices() const {
    return picker_.choices([&](int option, int depth) {
      return G::choice(setting(), view_, question(), question().options[option], depth);
    });
  }

  /// After a revision, or the undoing of one.
  void read_setting() {
    read_ = match_.revised();
    opposition_.forget();
    const bool same_players = info_.manifest == nullptr || info_.options.players == setting().options.players;
    if (!same_players) seating_ = Seating(setting().options, setting().seats());
    info_ = G::describe(setting());
    info_.options = match_.original().options;
    info_.options.players = setting().options.players;
    if (match_.rules_changed()) info_.preset += ", as changed in play";
  }

  Match<G> match_;
  Seating seating_;
  BattleInfo info_;
  Revised<G> read_;  ///< What `info_` and the minds were made from.
  G::View view_{};
  Picker picker_;
  Corrector<G> corrector_;
  Opposition<G> opposition_;
  // Measured once, and each chapter again when its stamp changes.
  mutable SaveSize setting_size_;
  mutable std::vector<std::pair<int, SaveSize>> sizes_;
  mutable std::vector<std::optional<std::pair<int, std::vector<Motion>>>> losses_;  ///< Likewise.
  bool advanced_ = false;  ///< The last request completed an answer, so there is something to animate.
};

}  // namespace adjutant
