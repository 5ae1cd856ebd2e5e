#pragma once

#include "core/base/chance.hpp"
#include "core/features/campaign/answer.hpp"

namespace adjutant::campaign {

/// A sentence of the gazette.
struct Line {
  int side = kEveryone;  ///< Who knows of it, until the campaign is over.
  std::string text;
  bool grave = false;

  bool operator==(const Line&) const = default;
};

enum class Luck : std::uint8_t { Weather, Sighting, Count, Refusal, Guns, Battle, Opponent, Tie };

/// What a rule works with.
struct Day {
  const Setting& setting;
  State& state;
  std::vector<Line>& lines;

  [[nodiscard]] Situation now() const { return {setting, state}; }
  [[nodiscard]] const Rules& rules() const { return setting.rules(); }
  [[nodiscard]] const std::string& force_name(int force) const { return setting.forces[force].name; }
  /// The same after any undo.
  [[nodiscard]] Generator luck(Luck purpose, int which, int repeat = 0) const {
    return ChanceKey{state.day, std::to_underlying(purpose), which, repeat}.generator(setting.seed);
  }

  template <class... Values>
  Line& tell(int side, fmt::format_string<const Values&...> sentence, const Values&... values) const {
    return lines.emplace_back(side, capitalised(fmt::format(sentence, values...)));
  }
};

/// "4,300"
std::string figure(int men);

// day.cpp
State opening_state(const Setting& setting, std::vector<Line>& lines);
/// Gives an answer that is on offer, or a correction, and runs on to the next question. Throws InputError, and may
/// then have changed the state.
void apply(const Day& day, const Answer& answer, const Outcome& outcome);

// marches.cpp
void take_order(const Day& day, const Answer& answer);
void march(const Day& day);
/// So many hundredths of its men fall out. Gives how many.
int straggle(const Day& day, int force, int hundredths);
void take_town(const Day& day, int town, int side);

// meetings.cpp
/// False if the enemies meet nowhere else today.
bool begin_meeting(const Day& day);
/// Once both sides have spoken. True if there is to be a battle.
bool come_to_battle(const Day& day);
void settle(const Day& day, const Outcome& outcome);
/// Whoever is still on a regiment's books is taken, and it ceases to be.
void capture(const Day& day, int regiment);
/// One that has no man present ceases to be.
void disband_if_empty(const Day& day, int force);

// evening.cpp
/// Towns change hands, men eat, come back and are replaced; and the campaign may end.
void end_day(const Day& day);

// sightings.cpp
/// From close to, so that the town is right.
void sight(const Day& day, int force, int error);
void gather_reports(const Day& day);

// corrections.cpp
void correct(const Day& day, const Answer& answer);

}  // namespace adjutant::campaign
