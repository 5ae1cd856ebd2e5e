// A battle's events, boiled down to what is worth telling afterwards.

#include "core/napoleonic/game.hpp"
#include "core/napoleonic/words/phrases.hpp"

namespace adjutant::napoleonic {
namespace {

class Annalist {
 public:
  explicit Annalist(const Setting& setting) : setting_(setting) {}

  void hear(const Event& event) {
    if (event.kind == Happening::TurnBegan) turn_ = event.amount;
    if (event.kind == Happening::TurnBegan || event.kind == Happening::Exploded) foes_ = {kNone, kNone};
    if (event.weather != kNone)
      deeds_.push_back({.turn = turn_, .text = setting_.rules.background.weathers[event.weather].story});
    if (event.piece != kNone) hear_of_piece(event);
  }

  std::vector<Deed> finish() { return std::move(deeds_); }

 private:
  void hear_of_piece(const Event& event) {
    const int side = setting_.side(event.piece);
    switch (event.kind) {
      case Happening::Declared:
        foes_[1 - side] = event.piece;
        foes_[side] = event.other;
        return add(event.amount == 1 ? Deed::Kind::Charged : Deed::Kind::Fired, event, event.to, event.other);
      case Happening::Rolled:
        if (event.purpose == Purpose::Escape) foes_[1 - side] = event.piece;
        return;
      case Happening::Struck:
      case Happening::Blasted:
      case Happening::Blocked:
      case Happening::SquareHeld:
        return add_loss(event, event.amount, foes_[side]);
      case Happening::Wasted:
        return add_loss(event, event.amount, kNone);
      case Happening::LeaderKilled:
        if (!just_lost(event.piece)) add_loss(event, 1, foes_[side]);
        [[fallthrough]];
      case Happening::Destroyed:
        return add(Deed::Kind::Destroyed, event, event.from, just_lost(event.piece) ? deeds_.back().other : kNone);
      case Happening::FellBack:
        return add(Deed::Kind::FellBack, event, event.from, foes_[side]);
      case Happening::Advanced:
        return add(Deed::Kind::Advanced, event, event.to);
      case Happening::Rallied:
        return add(Deed::Kind::Rallied, event, kNone, kNone, 1);
      case Happening::Reformed:
        if (event.amount > 0) add(Deed::Kind::Rallied, event, kNone, kNone, event.amount);
        return;
      case Happening::Arrived:
        return add(Deed::Kind::Arrived, event, event.to);
      case Happening::ObjectiveHeld:
      case Happening::ObjectiveLost:
        return add_objective(event.kind == Happening::ObjectiveHeld ? Deed::Kind::Gained : Deed::Kind::GaveUp, event);
      case Happening::LeaderLeftField:
        return add_occurrence(event, "{} quit the field.");
      case Happening::Exploded:
        return add_occurrence(event, "The powder of {} blew up.");
      case Happening::Corrected:
        return take_back(event.piece, event.amount - event.total);
      case Happening::TraitCorrected:
        if (event.trait == Trait::Objective && event.amount != kNone) add_objective(Deed::Kind::Gained, event);
        if (event.trait == Trait::Fate && event.amount != static_cast<int>(Status::Lost)) take_back(event.piece, 1);
        return;
      default:
        return;
    }
  }

  void add(Deed::Kind kind, const Event& event, int cell, int other = kNone, int amount = 0) {
    deeds_.push_back({kind, turn_, setting_.side(event.piece), event.piece, other, amount, cell});
  }

  void add_loss(const Event& event, int blocks, int foe) {
    if (blocks > 0) add(Deed::Kind::Lost, event, event.from, foe, blocks);
  }

  void add_objective(Deed::Kind kind, const Event& event) {
    add(kind, event, event.from);
    deeds_.back().text = objective_name(setting_, event.amount);
  }

  void add_occurrence(const Event& event, fmt::format_string<std::string> sentence) {
    add(Deed::Kind::Occurrence, event, event.from);
    deeds_.back().text = fmt::format(sentence, piece_name(setting_, event.piece));
  }

  [[nodiscard]] bool just_lost(PieceId piece) const {
    return !deeds_.empty() && deeds_.back().kind == Deed::Kind::Lost && deeds_.back().unit == piece;
  }

  /// Blocks that a correction gives back were never lost, so they come out of the story, latest first.
  void take_back(PieceId piece, int blocks) {
    for (auto place = std::ssize(deeds_); place-- > 0 && blocks > 0;) {
      Deed& deed = deeds_[place];
      if (deed.unit != piece || (deed.kind != Deed::Kind::Lost && deed.kind != Deed::Kind::Destroyed)) continue;
      const int restored = std::min(deed.amount, blocks);
      blocks -= restored;
      deed.amount -= restored;
      if (deed.amount == 0) deeds_.erase(deeds_.begin() + place);
    }
  }

  const Setting& setting_;
  std::vector<Deed> deeds_;
  std::array<int, kSides> foes_{kNone, kNone};  ///< By side: who is doing it harm in the present combat.
  int turn_ = 0;
};

}  // namespace

std::vector<Deed> Napoleonic::deeds(const Setting& setting, std::span<const Event> events) {
  Annalist annalist(setting);
  for (const Event& event : events) annalist.hear(event);
  return annalist.finish();
}

}  // namespace adjutant::napoleonic
