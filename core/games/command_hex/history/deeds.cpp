// A battle's events, boiled down to what is worth telling afterwards.
#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/words/phrases.hpp"
#include "core/wargame/annals.hpp"

namespace adjutant::command_hex {
namespace {

/// `foes` has, by side, who is doing it harm in the present combat.
void read_deed(const Setting& setting, const Event& event, std::array<int, kSides>& foes, Annals& annals) {
  using enum Deed::Kind;
  const PieceId piece = event.piece;
  const std::vector<Deed>& deeds = annals.history.deeds;
  const int side = setting.side(piece);
  if (event.is_loss())
    return annals.lose(piece, event.amount, event.kind == Happening::Backfired ? kNone : foes[side], event.from, false);
  switch (event.kind) {
    case Happening::Declared:
      foes[enemy_of(side)] = piece;
      foes[side] = event.other;
      annals.add(event.amount == 1 ? Charged : Fired, piece, event.to, event.other);
      break;
    case Happening::Rolled:
      if (event.purpose == Purpose::Escape) foes[enemy_of(side)] = piece;
      break;

    case Happening::LeaderKilled:
    case Happening::Destroyed:
      if (!deeds.empty() && deeds.back().kind == Lost && deeds.back().unit == piece)
        return annals.lose(piece, 0, deeds.back().other, event.from, true);
      return annals.lose(piece, setting.is_leader(piece) ? 1 : 0, setting.is_leader(piece) ? foes[side] : kNone,
                         event.from, true);
    case Happening::FellBack:
      annals.add(FellBack, piece, event.from, foes[side]);
      break;
    case Happening::Advanced:
      annals.add(Advanced, piece, event.to);
      break;
    case Happening::Rallied:
    case Happening::Reformed:
      if (const int blocks = event.kind == Happening::Rallied ? 1 : event.amount; blocks > 0)
        annals.add(Rallied, piece, kNone, kNone, blocks);
      break;
    case Happening::ObjectiveHeld:
    case Happening::ObjectiveLost:
      annals.add(event.kind == Happening::ObjectiveHeld ? Gained : GaveUp, piece, event.from).text =
          objective_name(setting, event.amount);
      break;
    case Happening::Deserted:
      annals.occur(side, fmt::format("{} deserted.", piece_name(setting, piece)));
      break;
    case Happening::LeaderLeftField:
    case Happening::Exploded:
      annals.add(Occurrence, piece, event.from).text =
          format_either(event.kind == Happening::Exploded, "The powder of {} blew up.", "{} quit the field.",
                        piece_name(setting, piece));
      break;
    default:
      break;
  }
}

}  // namespace

void CommandHex::history(const Setting& setting, const State& state, std::span<const Event> events, Annals& annals) {
  for (const PieceId id : state.piece_ids()) {
    const Piece& piece = state.pieces[id];
    Muster& line = annals.history.muster[id];
    if (piece.status == Status::LeftField) line.left = setting.is_leader(id) ? line.started : piece.blocks_gone;
    if (piece.status == Status::Spare) line.started = line.left = 0;
    if (piece.extra_block) ++line.started;
  }
  std::array<int, kSides> foes{kNone, kNone};
  for (const Event& event : events) {
    if (event.kind == Happening::TurnBegan) annals.turn = event.amount;
    if (event.kind == Happening::TurnBegan || event.kind == Happening::Exploded) foes = {kNone, kNone};
    annals.hear(event.common);
    if (event.piece != kNone) read_deed(setting, event, foes, annals);
  }
}

}  // namespace adjutant::command_hex
