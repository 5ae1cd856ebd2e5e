// A battle's events, boiled down to what is worth telling afterwards.
#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/words/phrases.hpp"
#include "core/wargame/annals.hpp"

namespace adjutant::command_hex {
namespace {

class DeedReader {
 public:
  DeedReader(const Setting& setting, Annals& annals) : setting_(setting), annals_(annals) {}

  void read(const Event& event) {
    if (event.kind == Happening::TurnBegan) annals_.turn = event.amount;
    if (event.kind == Happening::TurnBegan || event.kind == Happening::Exploded) foes_ = {kNone, kNone};
    annals_.hear(event.common);
    if (event.piece != kNone) read_of_piece(event, event.piece);
  }

 private:
  void read_of_piece(const Event& event, PieceId piece) {
    using enum Deed::Kind;
    const int side = setting_.side(piece);
    if (event.is_loss()) return annals_.lose(piece, event.amount, foes_[side], event.from, false);
    switch (event.kind) {
      case Happening::Declared:
        foes_[enemy_of(side)] = piece;
        foes_[side] = event.other;
        annals_.add(event.amount == 1 ? Charged : Fired, piece, event.to, event.other);
        break;
      case Happening::Rolled:
        if (event.purpose == Purpose::Escape) foes_[enemy_of(side)] = piece;
        break;

      case Happening::LeaderKilled:
      case Happening::Destroyed:
        if (just_lost(piece)) return annals_.lose(piece, 0, annals_.history.deeds.back().other, event.from, true);
        return annals_.lose(piece, setting_.is_leader(piece) ? 1 : 0, setting_.is_leader(piece) ? foes_[side] : kNone,
                            event.from, true);
      case Happening::FellBack:
        annals_.add(FellBack, piece, event.from, foes_[side]);
        break;
      case Happening::Advanced:
        annals_.add(Advanced, piece, event.to);
        break;
      case Happening::Rallied:
      case Happening::Reformed:
        if (const int blocks = event.kind == Happening::Rallied ? 1 : event.amount; blocks > 0)
          annals_.add(Rallied, piece, kNone, kNone, blocks);
        break;
      case Happening::ObjectiveHeld:
      case Happening::ObjectiveLost:
        annals_.add(event.kind == Happening::ObjectiveHeld ? Gained : GaveUp, piece, event.from).text =
            objective_name(setting_, event.amount);
        break;
      case Happening::LeaderLeftField:
      case Happening::Exploded:
        annals_.add(Occurrence, piece, event.from).text =
            format_either(event.kind == Happening::Exploded, "The powder of {} blew up.", "{} quit the field.",
                          piece_name(setting_, piece));
        break;
      default:
        break;
    }
  }

  [[nodiscard]] bool just_lost(PieceId piece) const {
    const std::vector<Deed>& deeds = annals_.history.deeds;
    return !deeds.empty() && deeds.back().kind == Deed::Kind::Lost && deeds.back().unit == piece;
  }

  const Setting& setting_;
  Annals& annals_;
  std::array<int, kSides> foes_{kNone, kNone};  ///< By side: who is doing it harm in the present combat.
};

}  // namespace

void CommandHex::history(const Setting& setting, const State& state, std::span<const Event> events, Annals& annals) {
  for (const PieceId id : state.piece_ids()) {
    if (state.pieces[id].status == Status::LeftField) annals.history.muster[id].left = setting.roster[id].fielded;
  }
  DeedReader reader(setting, annals);
  for (const Event& event : events) reader.read(event);
}

}  // namespace adjutant::command_hex
