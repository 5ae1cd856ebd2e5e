#pragma once

#include "core/base/text.hpp"
#include "core/engine/game.hpp"
#include "core/engine/match.hpp"
#include "core/opponent/computer_players.hpp"
#include "core/opponent/counsel.hpp"
#include "core/opponent/table/showing.hpp"

namespace adjutant {

struct Advice {
  std::optional<int> option;
  std::string reason;
};

/// Advice in the words of the choices that a person would tap.
template <Game G>
Hint hint_for(const Advice& advice, const typename G::Setting& setting, const typename G::View& view,
              const typename G::Question& question, const Picker& picker) {
  Hint hint{.reason = advice.reason};
  if (!advice.option) return hint;
  const auto& answer = question.options[*advice.option];
  const Path path = G::path(view, question, answer);
  for (int depth = 0; depth < path.size(); ++depth) {
    if (path[depth].implied && depth + 1 < path.size()) continue;
    const Choice tap = G::choice(setting, view, question, answer, depth);
    hint.advice += format_either(hint.advice.empty(), "{}", ", then {}", tap.label);
    if (hint.piece == kNone) hint.piece = tap.piece;
    if (tap.cell != kNone) hint.cell = tap.cell;
  }
  hint.choice = picker.choice_towards(*advice.option);
  return hint;
}

/// The computer's part in a match: the seats that it plays, and hints for the others.
template <Game G>
class Opposition {
 public:
  /// Call after every change to the match, which must then stay where it is.
  void look(const Match<G>& match, const BattleInfo& info) {
    now_ = {};
    map_ = info.map ? &*info.map : nullptr;
    const auto& question = match.question();
    const Player player = match.setting().options.player(question.seat);
    if (player == Player::Person) return;
    if (!match.state().on_map) {
      follow(consult(match, player), question);
    } else if (question.source == Source::Choice) {
      now_.to_play = true;
      set_thinking(match, match.state(), question, player);
    }
  }

  /// Its plans were for a past that has been taken back.
  void forget() {
    now_ = {};
    computers_.forget();
  }

  /// The state and the question are the match's, with any private cards that the person holds.
  void ask_for_hint(const Match<G>& match, const G::State& state, const G::Question& question) {
    if (now_.advice || now_.mind != nullptr) return;
    if (match.state().on_map) return set_thinking(match, state, question, Player::Marshal);
    Counsel counsel = consult(match, Player::Person);
    advise(counsel.option, std::move(counsel.intention));
  }

  /// True when there is no more to do.
  bool think() {
    if (now_.drafting && !now_.dispatch) now_.dispatch = now_.drafting();
    if (now_.mind == nullptr) return !now_.drafting || now_.dispatch.has_value();
    const auto option = now_.mind->think();
    if (!option) return false;
    if (now_.to_play) {
      now_.decision = *option;
    } else {
      advise(option, now_.mind->reason(*option));
    }
    now_.mind = nullptr;
    return true;
  }

  /// Gives its answer, or its orders.
  void play(Match<G>& match) {
    while (!think()) {
    }
    if (now_.dispatch) return match.note(now_.dispatch->notes, now_.dispatch->words, By::Computer);
    match.answer(match.question().options[now_.decision], By::Computer);
  }

  /// Takes a reply to its enquiry. True if that changed the match.
  bool hear(Match<G>& match, int choice) {
    if (choice < 0 || choice >= std::ssize(now_.enquiry->replies))
      throw InputError("That is not one of the answers on offer.");
    const Enquiry::Reply reply = now_.enquiry->replies[choice];
    if (reply.option) {
      match.answer(match.question().options[*reply.option]);
    } else if (reply.noted) {
      const Dispatch dispatch = reply.noted();
      match.note(dispatch.notes, dispatch.words, By::Person);
    } else {
      now_.enquiry = reply.further ? std::optional(*reply.further) : std::nullopt;
      now_.aside = true;
    }
    return reply.option || reply.noted;
  }

  /// A person has left its first enquiry, and may go back.
  [[nodiscard]] bool is_aside() const { return now_.aside; }
  [[nodiscard]] const Sketch& sketch() const { return now_.sketch; }
  [[nodiscard]] bool to_play() const { return now_.to_play; }
  [[nodiscard]] bool hint_pending() const { return now_.mind != nullptr && !now_.to_play; }
  [[nodiscard]] const std::optional<Advice>& advice() const { return now_.advice; }
  [[nodiscard]] const std::string& intention() const { return now_.intention; }
  [[nodiscard]] const Enquiry* enquiry() const { return now_.enquiry ? &*now_.enquiry : nullptr; }
  /// The match's question, less any options that a person who answers for the computer must not see.
  [[nodiscard]] const G::Question& shown(const Match<G>& match) const {
    return now_.abridged ? *now_.abridged : match.question();
  }

 private:
  /// All that holds for one question only.
  struct Moment {
    bool to_play = false;
    int decision = 0;
    Mind<G>* mind = nullptr;  ///< While it thinks.
    std::optional<Advice> advice;
    std::optional<Enquiry> enquiry;
    bool aside = false;
    Sketch sketch;
    std::function<std::optional<Dispatch>()> drafting;
    std::optional<Dispatch> dispatch;
    std::string intention;
    std::optional<typename G::Question> abridged;
  };

  void set_thinking(const Match<G>& match, const G::State& state, const G::Question& question, Player player) {
    const int seat = match.question().seat;
    const auto made = std::ranges::count_if(match.chapters().back().entries, [&](const Entry<G>& entry) {
      return entry.kind == EntryKind::Answer && !entry.chance && entry.seat == seat;
    });
    now_.mind = &computers_.consider(
        match.setting(), state, question, player,
        mind_generator(match.original().options.seed, match.state().turn, seat, static_cast<int>(made)));
  }

  /// Its last notes, and all that has happened since. Without any, from when the field was last seen whole.
  static void recall(const Match<G>& match, int seat, Consultation<typename G::Event>& consultation) {
    std::vector<const Entry<G>*> since;
    for (const Chapter<G>& chapter : match.chapters() | std::views::reverse) {
      for (const std::size_t place : chapter.standing(chapter.entries.size()) | std::views::reverse) {
        const Entry<G>& entry = chapter.entries[place];
        if (consultation.notes == nullptr && entry.notes && entry.seat == seat) consultation.notes = &*entry.notes;
        if (consultation.notes == nullptr) since.push_back(&entry);
      }
      if (consultation.notes != nullptr) break;
      if (!chapter.start.on_map) continue;
      consultation.last_seen = collected(match.public_scene(chapter.start).pieces, &ScenePiece::cell);
      break;
    }
    for (const Entry<G>* entry : since | std::views::reverse) {
      for (const auto& event : entry->events) consultation.events.push_back(G::view(match.setting(), event, seat));
    }
  }

  [[nodiscard]] Counsel consult(const Match<G>& match, Player player) const {
    const int seat = match.question().seat;
    Consultation<typename G::Event> consultation{
        {.player = player,
         .generator = mind_generator(match.original().options.seed, match.state().turn, seat, 0),
         .map = map_}};
    if (player != Player::Person) recall(match, seat, consultation);
    return G::counsel(match.setting(), G::view(match.setting(), match.state(), seat), match.question(), consultation);
  }

  void follow(Counsel counsel, const G::Question& question) {
    now_.to_play = counsel.option || counsel.drafting;
    now_.drafting = std::move(counsel.drafting);
    now_.sketch = std::move(counsel.sketch);
    now_.decision = counsel.option.value_or(0);
    now_.enquiry = std::move(counsel.enquiry);
    now_.intention = std::move(counsel.intention);
    if (now_.to_play || counsel.withheld.empty()) return;
    auto& options = now_.abridged.emplace(question).options;
    options.clear();
    for (int option = 0; option < std::ssize(question.options); ++option) {
      if (!std::ranges::contains(counsel.withheld, option)) options.push_back(question.options[option]);
    }
  }

  void advise(std::optional<int> option, std::string reason) {
    now_.advice = reason.empty() ? Advice{.reason = "Only you can see what this one depends on."}
                                 : Advice{option, std::move(reason)};
  }

  ComputerPlayers<G> computers_;
  const SceneMap* map_ = nullptr;
  Moment now_;
};

}  // namespace adjutant
