#pragma once

#include <memory>
#include <optional>

#include "core/features/campaign/play/day.hpp"

namespace adjutant::campaign {

struct Entry {
  Answer answer;
  bool by_person = false;
  Outcome outcome;  ///< With Verb::Settle.
};

/// One day: the state at its first question, what was answered, and what the gazette says of it.
struct Chapter {
  State start;
  std::vector<Entry> entries;
  std::vector<Line> lines;
};

/// A campaign with its history. Between calls it rests on a question for a person, or on a battle, or is over. Requests
/// that are not on offer throw InputError and change nothing.
class Campaign {
 public:
  explicit Campaign(Setting setting);
  /// From what write() wrote. It runs no rules. Throws InputError.
  static Campaign read(Archive& archive);
  void write(Archive& archive) const;

  [[nodiscard]] const Setting& setting() const { return *setting_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] Situation now() const { return {*setting_, state_}; }
  [[nodiscard]] const std::vector<Chapter>& chapters() const { return chapters_; }
  [[nodiscard]] bool over() const { return state_.phase == Phase::Over; }
  /// By people.
  [[nodiscard]] int answers() const;

  /// One of options_for, or a correction.
  void answer(const Answer& answer);
  void settle(const Outcome& outcome);

  struct Undo {
    Answer answer;
    int asked = 0;
    bool revealed = false;  ///< The marches, or the enemy's stance, have been seen since.
  };
  [[nodiscard]] std::optional<Undo> plan_undo() const;
  void undo();

  /// The one begins as the other does, and has all of its answers.
  [[nodiscard]] bool continues(const Campaign& earlier) const;

 private:
  Campaign() = default;
  void record(Entry entry);
  void let_computer_play();
  /// To before the last answer by a person. False if there is none.
  bool rewind(Undo& undo);

  std::shared_ptr<const Setting> setting_;
  std::vector<Chapter> chapters_;
  State state_;
};

struct SimulatedCampaigns {
  int finished = 0;
  int battles = 0;
  int days = 0;
  std::array<int, kSides> wins{};
  std::optional<Campaign> last;
};

/// Between computers, from that seed on. Every man is checked for after every answer. Throws InputError.
SimulatedCampaigns simulate(const Plan& plan, int games, std::uint32_t seed);

}  // namespace adjutant::campaign
