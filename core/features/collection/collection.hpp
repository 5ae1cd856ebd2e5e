#pragma once

#include <map>

#include "core/features/assessor/assessment.hpp"
#include "core/features/collection/army.hpp"
#include "core/saves/backup.hpp"

namespace adjutant::collection {

/// What one unit did, by its name.
struct Deeds {
  std::string name;
  bool officer = false;
  Service service;
  int side = 0;
  std::string nation;  ///< Empty if it is not known.
};

/// Of every unit and leader in a battle as it stands.
std::vector<Deeds> deeds_in(const assessor::Record& record, const assessor::Assessment& assessment);
/// Where its units share a name, only the first is left.
std::vector<Deeds> deeds_of_side(const std::vector<Deeds>& deeds, int side);

/// The player's armies in storage, one value each. Every change begins from what is stored, so tabs do not undo each
/// other's work. Whatever throws InputError has left each army whole.
class Collection {
 public:
  explicit Collection(Storage& storage) : storage_(storage) {}

  /// By id. One that is damaged is left in storage, and out of this. Good until the next change.
  const std::map<std::string, Army>& armies();
  std::vector<Army> all_but(const std::string& id);
  std::string add(const Army& army, std::uint32_t random);
  void change(const std::string& id, const std::function<void(Army&)>& edit);
  void erase(const std::string& id);
  /// After another tab has written.
  void forget() { armies_.reset(); }

  std::vector<Deeds> those_of_members(const std::string& game, std::vector<Deeds> deeds);
  /// Whether all that are of members are in their records as they are here.
  bool has_entered(const std::string& game, const std::vector<Deeds>& deeds);
  /// A battle that is in a record already is brought up to date. Any that `withdrawn` picks, and `deeds` lack, goes.
  void enter(const std::string& game, const std::vector<Deeds>& deeds,
             const std::function<bool(const Service&)>& withdrawn = {});
  /// Whether the player has entered that battle. One that a campaign has entered is the campaign's to withdraw.
  bool can_withdraw(const std::string& game, const Service& battle);
  void withdraw(const std::string& game, const Service& battle);

  std::vector<std::string> photographs();
  /// An army of the same id gains the members, battles and photographs that it lacks.
  void restore_from(Collection& backup, Restored& restored);

 private:
  struct Place {
    std::string army;
    int member = kNone;
  };

  Place place_of(const std::string& game, const Deeds& deeds);
  [[nodiscard]] bool write(const std::string& id, Army army);

  Storage& storage_;
  std::optional<std::map<std::string, Army>> armies_;
};

/// Throws InputError.
Army army_in(const std::string& json);

}  // namespace adjutant::collection
