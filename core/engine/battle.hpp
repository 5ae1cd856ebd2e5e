#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/engine/manifest.hpp"
#include "core/engine/options.hpp"
#include "core/engine/roll.hpp"
#include "core/files/document.hpp"
#include "core/files/save_size.hpp"
#include "core/files/switches.hpp"
#include "core/scene/forecast.hpp"
#include "core/scene/history.hpp"
#include "core/scene/map.hpp"
#include "core/scene/piece.hpp"
#include "core/scene/prompt.hpp"
#include "core/scene/reference.hpp"
#include "core/scene/report.hpp"

namespace adjutant {

class PlayApart;
struct Scene;

/// What stays the same through a battle, unless its rules or players are changed, or its mode steps down from Map to
/// Table.
struct BattleInfo {
  const Manifest* manifest = nullptr;
  std::string scenario;  ///< Its id.
  std::string title;
  std::string briefing;               ///< Paragraphs, parted by blank lines.
  std::string uneven;                 ///< As in ScenarioInfo.
  std::string preset;                 ///< Its name.
  std::vector<std::string> switches;  ///< "Caracole: off"
  std::vector<std::string> warnings;  ///< As in ScenarioInfo.
  Options options;
  /// The ground as drawn. A Table battle may have one too, for setting out the figures.
  std::optional<SceneMap> map;
  std::vector<int> starting_cells;  ///< By piece; empty without a map.
  std::map<int, int> reduced;       ///< By number: the strength of each piece that begins below its full one.
  /// Groups that are set out as the map shows, but are only a head-count from then on.
  std::vector<ScenePiece> counted_groups;
  Reference reference;      ///< All but the troops. Its first section is the turn.
  std::vector<Roll> rolls;  ///< For Battle::make_roll. A game that has them among its answers has none here.
  /// By which a campaign knows its battle, or 0. A branch keeps it, as does a copy played apart, but no sequel.
  std::uint32_t meeting = 0;
};

/// A battle of any game, as front ends and saves see it. This is the one place where a game's types are erased.
///
/// Between calls it always rests on a question for a player, or is over: the app's dice and cards answer for
/// themselves. Requests that are not on offer throw InputError and change nothing.
class Battle {
 public:
  virtual ~Battle() = default;

  [[nodiscard]] virtual const BattleInfo& info() const = 0;
  /// Null unless it is played apart.
  [[nodiscard]] virtual PlayApart* apart() { return nullptr; }
  [[nodiscard]] virtual const PlayApart* apart() const { return nullptr; }
  /// Builds text, so keep the result until the next change.
  [[nodiscard]] virtual Scene scene() const = 0;
  /// The whole story so far, oldest first, as the present viewer may know it.
  [[nodiscard]] virtual std::vector<Report> log() const = 0;
  /// The same with nobody's secrets, for the whole table to look at.
  [[nodiscard]] virtual std::vector<Report> public_log() const = 0;
  /// The end of that, from the last answer that somebody at this device gave in his own seat.
  [[nodiscard]] virtual std::vector<Report> log_while_away() const = 0;
  /// Why a cell that is not on offer is not. The reason is empty when there is nothing to say.
  [[nodiscard]] virtual Refusal explain(int cell) const = 0;
  /// The odds of the attack that is about to be made, or of each that the unit just picked could make.
  [[nodiscard]] virtual std::vector<Forecast> forecasts() const = 0;

  /// Takes a Choice::id. True when that completed an answer, so the battle should be saved.
  virtual bool choose(int choice) = 0;
  /// Drops a half-made answer. True when the battle should be saved.
  virtual bool back() = 0;
  virtual void lift_cover() = 0;
  /// For a battle that format 1 began by file: only these people are at this device. With none, everybody is.
  virtual void take_seats(const std::vector<int>& seats) = 0;
  /// When Scene::can_stand_in: puts the absent player's questions to whoever is here.
  virtual void stand_in() = 0;
  /// Takes back what Scene::undo names. Ask for its agreement first.
  virtual void undo() = 0;
  /// Puts a menu of corrections in the prompt's place, until one is chosen or back() closes it. With a subject, such
  /// as a piece or a SceneCard's, it starts at that subject's menu.
  virtual void begin_correction(const std::optional<Correction>& subject = {}) = 0;
  /// A correction with no menu: from 0, which removes the unit, to its full strength.
  virtual void set_strength(int piece, int strength) = 0;
  /// The game that follows this one, when Scene::sequel offers it.
  [[nodiscard]] virtual std::unique_ptr<Battle> sequel() const = 0;

  /// Every rule in force.
  [[nodiscard]] virtual Node rules() const = 0;
  /// Lays changes over the rules from now on. The past stands. `remark` goes in the log.
  virtual void revise(const Node& changes, const std::string& remark) = 0;
  /// Gives a seat to the computer, or back to a person, from now on. Everybody is then at this device.
  virtual void hand_over(int seat, Player player) = 0;
  /// One of BattleInfo::rolls, for so many men if it is not of one die.
  virtual void make_roll(int roll, int men) = 0;
  /// Empty for a game with no armies.
  [[nodiscard]] virtual Reference reference() const = 0;

  /// A few milliseconds' work on the computer's answer, or on a hint. True when there is no more to do.
  virtual bool think() = 0;
  /// Gives one answer for the computer, first finishing its thinking. The battle should then be saved.
  virtual void play_computer() = 0;
  /// Scene::hint is there once think() has returned true.
  virtual void ask_for_hint() = 0;

  /// What the present viewer may know of it so far. Empty for a game with no armies.
  [[nodiscard]] virtual std::optional<History> history() const = 0;
  /// The same with no secrets, for a battle that will not be played on.
  [[nodiscard]] virtual std::optional<History> whole_history() const = 0;
  /// The field as it is, with no prompt and nobody's secrets.
  [[nodiscard]] virtual Scene public_scene() const = 0;
  /// The same with the secrets of one seat, which must be at this device.
  [[nodiscard]] virtual Scene scene_known_to(int seat) const = 0;
  /// The field as a chapter began, with no prompt and no hidden hand.
  [[nodiscard]] virtual Scene scene_at(int chapter) const = 0;
  /// A new battle with the same past up to that moment, and its own dice from there on.
  [[nodiscard]] virtual std::unique_ptr<Battle> branch(int chapter, std::uint32_t seed) const = 0;
  /// A new battle on the same field, for armies of these strengths, by History::muster.
  [[nodiscard]] virtual std::unique_ptr<Battle> with_survivors(const std::vector<int>& strengths,
                                                               std::uint32_t seed) const = 0;

  // A save is the setting, one chapter for each turn, and the present state. Only the last chapter grows.
  [[nodiscard]] virtual int chapter_count() const = 0;
  /// Differs whenever the chapter's content does, for as long as this object lives.
  [[nodiscard]] virtual int chapter_stamp(int chapter) const = 0;
  [[nodiscard]] virtual SaveSize save_size() const = 0;
  virtual void write_setting(Archive& archive) const = 0;
  virtual void write_chapter(Archive& archive, int chapter) const = 0;
  virtual void write_present(Archive& archive) const = 0;
};

}  // namespace adjutant
