// A battle's events, boiled down to what is worth telling afterwards.
#include "core/games/ancients/game.hpp"
#include "core/games/ancients/words/phrases.hpp"
#include "core/wargame/annals.hpp"

namespace adjutant::ancients {
namespace {

class DeedReader {
 public:
  DeedReader(const Setting& setting, Annals& annals) : setting_(setting), annals_(annals) { beaten_by_.fill(kNone); }

  void read(const Event& event) {
    annals_.turn = event.turn;

    switch (event.kind) {
      case Happening::Fought:
        return fight(event);
      case Happening::Rallied:
        barred_[event.side] = false;
        annals_.add(Deed::Kind::Rallied, event.stand);
        return;
      case Happening::Returned:
        beaten_by_[event.stand] = kNone;
        return;
      case Happening::CampEntered:
        holders_[event.side] = event.stand;
        return camp(Deed::Kind::Gained, event.stand);
      case Happening::CampLeft:
        holders_[event.side] = kNone;
        return camp(Deed::Kind::GaveUp, event.stand);
      case Happening::NoRallyForCamp:
      case Happening::NoRallyForGeneral:
        // Told once, however many bounds it lasts.
        if (!std::exchange(barred_[event.side], true)) occur(event);
        return;
      case Happening::Destroyed:
        return destroy(event.stand, beaten_by_[event.stand], event.from);
      case Happening::Common:
        if (event.common.kind == CommonEvent::Kind::Restored) beaten_by_[event.common.unit] = kNone;
        if (event.common.kind != CommonEvent::Kind::Lost) return annals_.hear(event.common);
        return destroy(static_cast<StandId>(event.common.unit), kNone, event.common.cell);
      default:
        return occur(event);
    }
  }

 private:
  void occur(const Event& event) {
    if (const std::string told = tell(setting_, event, "deed"); !told.empty()) annals_.occur(event.side, told);
  }

  void camp(Deed::Kind kind, StandId stand) {
    annals_.add(kind, stand).text = owned_by(setting_, enemy_of(setting_.side(stand)), "camp");
  }

  void leave_camp(StandId stand) {
    StandId& holder = holders_[setting_.side(stand)];
    if (holder != stand) return;
    holder = kNone;
    camp(Deed::Kind::GaveUp, stand);
  }

  /// Casualties are markers and not strength, so a combat loses nobody.
  void fight(const Event& event) {
    const auto& [attacker, defender] = event.combat.parties;
    const bool won = victor(setting_, event.combat) == Combat::kAttacker;
    const StandId loser = won ? defender.stand : attacker.stand;
    beaten_by_[loser] = won ? attacker.stand : defender.stand;
    annals_.add(Deed::Kind::Charged, attacker.stand, event.to, defender.stand);
    annals_.add(Deed::Kind::FellBack, loser, won ? event.to : event.from, beaten_by_[loser]);
    leave_camp(loser);
  }

  void destroy(StandId stand, StandId by, int cell) {
    annals_.lose(stand, 1, by, cell, true);
    leave_camp(stand);
  }

  const Setting& setting_;
  Annals& annals_;
  /// Who drove each off the field, and so has the credit if it is destroyed before it returns.
  std::array<StandId, kMaxStands> beaten_by_{};
  std::array<StandId, kSides> holders_{kNone, kNone};  ///< Each side's stand in the enemy's camp.
  std::array<bool, kSides> barred_{};                  ///< From rallying.
};

}  // namespace

void Ancients::history(const Setting& setting, const State& /*state*/, std::span<const Event> events, Annals& annals) {
  DeedReader reader(setting, annals);
  for (const Event& event : events) reader.read(event);
}

}  // namespace adjutant::ancients
