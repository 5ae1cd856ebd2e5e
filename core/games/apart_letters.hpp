#pragma once

// From a match's journal to a letter, and from a letter to the same journal on another device.

#include "core/base/crypto.hpp"
#include "core/engine/apart/play_apart.hpp"
#include "core/engine/match.hpp"
#include "core/files/json_archive.hpp"
#include "core/opponent/computer_players.hpp"

namespace adjutant {

template <Game G>
std::string state_digest(const typename G::Setting& setting, typename G::State state) {
  return crypto::digest({write_json([&](Archive& archive) { state_record<G>(archive, "state", setting, state); })});
}

/// Oldest first: those since the last letter that `ends` the search.
template <Game G>
std::vector<const Entry<G>*> entries_since_letter(const Match<G>& match, auto ends) {
  std::vector<const Entry<G>*> entries;
  for (const Chapter<G>& chapter : match.chapters() | std::views::reverse) {
    for (const Entry<G>& entry : chapter.entries | std::views::reverse) {
      if (entry.kind == EntryKind::Letter && (entry.letter.empty() || ends(entry)))
        return entries | std::views::reverse | std::ranges::to<std::vector>();
      entries.push_back(&entry);
    }
  }
  return {};
}

/// A match and its correspondence, kept in step.
template <Game G>
class Letters {
 public:
  Letters(Match<G>& match, Correspondence& correspondence) : match_(match), correspondence_(correspondence) {}

  /// The orders that a player left, less the cards that they have since played for him.
  [[nodiscard]] StandingOrders still_standing(StandingOrders orders, const Claim& player) const {
    if constexpr (HasPrivateDecks<G>) {
      const auto is_his = [&](const Entry<G>& letter) { return letter.seat == player.seats.front(); };
      for (const Entry<G>* entry : entries_since_letter(match_, is_his)) {
        if (entry->stood_in) G::PrivateDecks::spend(match_.setting(), entry->seat, entry->answer, orders);
      }
    }
    return orders;
  }

  void begin(const Claim& writer, const std::string& luck) {
    match_.throw_dice_with(static_cast<std::uint32_t>(crypto::number_in(luck)), writer.seats);
    obey_orders(writer);
  }

  /// Answers for the absent, until somebody must be asked.
  void obey_orders(const Claim& writer) {
    while (!match_.over() && !match_.question().by_chance() &&
           !std::ranges::contains(writer.seats, match_.question().seat)) {
      auto question = match_.question();
      const StandingOrders orders =
          still_standing(correspondence_.orders_left(question.seat, static_cast<int>(correspondence_.letters().size())),
                         *correspondence_.holder(question.seat));
      question.options.resize(question.for_computers());
      question.for_people = 0;
      if (!G::obey(match_.setting(), match_.state(), orders, question)) return;
      ComputerPlayers<G> staff;
      const int option = question.options.size() == 1
                             ? 0
                             : think_through(staff.consider(match_.setting(), match_.state(), question, Player::Colonel,
                                                            mind_generator(0, match_.state().turn, question.seat, 0)));
      match_.answer(question.options[option], By::StandingOrders);
    }
  }

  static bool has_played_out(const Match<G>& match, const Claim& writer) {
    return match.over() || !std::ranges::contains(writer.seats, match.question().seat);
  }

  /// What has been played since the last letter.
  [[nodiscard]] Letter played() const {
    Letter letter{.outcome = state_digest<G>(match_.setting(), match_.state())};
    for (const Entry<G>* entry : entries_since_letter(match_, [](const Entry<G>&) { return true; })) {
      if (!entry->taken_back.empty()) letter.acts.push_back({.kind = Act::Kind::TakenBack, .text = entry->taken_back});
      if (!entry->by_person) continue;
      if (entry->kind == EntryKind::Answer) letter.acts.push_back({.option = entry->option, .text = entry->face_down});
      if (entry->kind == EntryKind::Correction)
        letter.acts.push_back({.kind = Act::Kind::Correction, .correction = entry->correction});
      if (entry->kind == EntryKind::Aside)
        letter.acts.push_back({.kind = Act::Kind::Roll, .option = entry->reply, .men = entry->option});
    }
    return letter;
  }

  /// Ends a letter that has been played on this match.
  void close(Signed<Letter> letter) {
    match_.throw_dice_with(std::nullopt);
    match_.record({.kind = EntryKind::Letter,
                   .seat = letter->seat,
                   .remark = line_for(letter.content),
                   .letter = letter.packed()});
    correspondence_.append(std::move(letter));
  }

  /// Plays another device's. If it throws, the match is spoilt.
  void play(const Signed<Letter>& letter, const std::vector<Roll>& rolls) {
    correspondence_.require_next(letter);
    const Claim& writer = *correspondence_.holder(letter->seat);
    if (match_.over() || correspondence_.next_writer(match_.question().seat) != &writer) disagree(writer);
    begin(writer, correspondence_.luck_of_next(letter->chance));
    for (const Act& act : letter->acts) {
      try {
        perform(act, writer, rolls);
      } catch (const InputError&) {
        disagree(writer);
      }
      obey_orders(writer);
    }
    if (!has_played_out(match_, writer) || state_digest<G>(match_.setting(), match_.state()) != letter->outcome)
      disagree(writer);
    close(letter);
  }

 private:
  [[noreturn]] void disagree(const Claim& writer) const {
    throw Disagreement(fmt::format(
        "The letter from {} does not play out here as it did there. You may have different versions of Adjutant.",
        correspondence_.names_of(writer.seats)));
  }

  void perform(const Act& act, const Claim& writer, const std::vector<Roll>& rolls) {
    switch (act.kind) {
      case Act::Kind::Answer:
        require(!has_played_out(match_, writer) && act.option < std::ssize(match_.question().options) &&
                    act.text.size() <= Archive::kMaxName,
                "There is no such answer.");
        return match_.answer_apart(act.option, act.text);
      case Act::Kind::Correction:
        return match_.correct(act.correction);
      case Act::Kind::Roll:
        require(act.option < std::ssize(rolls) && act.men >= 1 && act.men <= kMaxRollDice, "There is no such roll.");
        return match_.make_roll(rolls[act.option], act.option, act.men);
      case Act::Kind::TakenBack:
        return match_.record({.kind = EntryKind::Note, .taken_back = act.text});
    }
  }

  [[nodiscard]] std::string line_for(const Letter& letter) const {
    const std::string writer = correspondence_.player_at(letter.seat);
    const auto corrections = static_cast<int>(std::ranges::count(letter.acts, Act::Kind::Correction, &Act::kind));
    const std::string changes = joined({corrections > 0 ? counted(corrections, "correction") : "",
                                        letter.undos > 0 ? counted(letter.undos, "undo") : ""},
                                       " and ");
    return joined(
        {letter.again ? fmt::format("{}: this letter was sent once before, and has been played again.", writer) : "",
         changes.empty() ? "" : fmt::format("{}: this letter had {}.", writer, changes),
         message_line(writer, letter.message)},
        " ");
  }

  Match<G>& match_;
  Correspondence& correspondence_;
};

}  // namespace adjutant
