#pragma once

// An army of the player's own collection. docs/my-armies.md describes it.

#include "core/features/workshop/army_list.hpp"
#include "core/files/archive.hpp"

namespace adjutant::collection {

inline constexpr int kMostMembers = 200;
inline constexpr int kMostMen = workshop::Recruit::kMostMen;

/// One battle in a service record. Its title and seed tell it from any other.
struct Service {
  enum class Result : std::uint8_t { Draw, Victory, Defeat };

  std::string battle;
  std::uint32_t seed = 0;
  std::string campaign;  ///< Its name, if the battle was of one.
  std::uint32_t campaign_seed = 0;
  Result result = Result::Draw;
  int started = 0;
  int lost = 0;
  std::string measure;  ///< "men", "blocks"
  bool fell = false;    ///< Of an officer.
  std::string commander;
  std::string command;
  std::string mention;

  [[nodiscard]] bool is_of(const Service& other) const { return seed == other.seed && battle == other.battle; }
  bool operator==(const Service&) const = default;
};

/// A regiment or an officer. Battles know it by its name, or by one that it once had.
struct Member {
  std::string name;
  std::string type;
  bool officer = false;
  int number = 0;
  int men = 1;       ///< Its establishment.
  int strength = 0;  ///< In the game's own measure.
  std::vector<std::string> tags;
  std::vector<workshop::Rating> ratings;
  std::string photograph;
  int width = 0;
  int height = 0;
  std::vector<Service> record;
  std::vector<std::string> formerly;

  bool operator==(const Member&) const = default;
};

struct Army {
  std::string name;
  std::string game;
  std::string model;  ///< For a game of the player's own: one of its scenarios, which holds its rules.
  std::vector<Member> members;

  void fields(Archive& archive);
  /// For its types. Throws InputError.
  [[nodiscard]] workshop::Draft draft() const;
  /// kNone if there is none. Letter case does not matter.
  [[nodiscard]] int member_called(const std::string& wanted) const;
  [[nodiscard]] int member_once_called(const std::string& wanted) const;
  bool operator==(const Army&) const = default;
};

/// Adds those that it lacks, and gives how many. A name that `others` have in the same game takes the army's before
/// it, so that no battle is put down to two. Throws InputError.
int enlist(Army& army, const std::vector<workshop::Recruit>& recruits, const std::vector<Army>& others);
/// `was` is its name when the typing began, which it remembers. Throws InputError for a name that is empty or taken.
void rename(Army& army, int member, const std::string& was, const std::string& name, const std::vector<Army>& others);
/// Takes back a removal. Throws InputError if its name has been taken since.
void put_back(Army& army, const Member& member, int place, const std::vector<Army>& others);

/// "Victory. Lost 120 of 600 men, under General Hill."
std::string service_in_words(const Member& member, const Service& service);
/// "3 battles, 2 victories, 1 mention"
std::string record_in_words(const Member& member);

/// As any army list is read.
std::string list_of(const Army& army);
/// A row for each battle of each member, or one for a member who has had none.
std::string records_csv(const Army& army);

}  // namespace adjutant::collection
