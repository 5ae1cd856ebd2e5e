#include "core/base/error.hpp"

#include "core/games/sebastopol/game.hpp"
#include "core/games/sebastopol/play/play.hpp"

namespace adjutant::sebastopol {
namespace {

void require_sound(bool sound, std::string_view fault) { require(sound, "The game is not sound: {}.", fault); }

void check_table(const Table& table) {
  Table relaid;
  for (const Table::Laid laid : table.laid) {
    const auto tile = static_cast<Tile>(laid.tile);
    require_sound(!holds(relaid.played, tile), "a tile is on the table twice");
    const Tiles matching = relaid.laid.empty() ? 0 : kSuits[relaid.ends[laid.arm]];
    require_sound(holds(matching | kDoubles, tile), "a tile does not match the one before it");
    relaid.lay(tile, laid.arm);
  }
  require_sound(relaid == table, "the ends do not follow from the tiles");
}

void check_hands(const Setting& setting, const State& state) {
  Tiles seen = state.table.played;
  for (int seat = 0; seat < kMaxPlayers; ++seat) {
    const Tiles hand = state.hands[seat];
    require_sound((hand & seen) == 0, "a tile is in two places");
    seen |= hand;
    if (seat >= setting.players() || state.stage < Stage::Deal) {
      require_sound(hand == 0, "a hand is held that was never dealt");
    } else if (state.stage == Stage::Deal) {
      require_sound(count(hand) <= setting.hand_size(), "too many tiles were dealt");
    } else {
      require_sound(hand != 0 || state.stage == Stage::Over, "play goes on after a last tile");
    }
  }
}

}  // namespace

void Sebastopol::check(const Setting& setting, const State& state) {
  const auto is_player = [&](int seat) { return seat >= 0 && seat < setting.players(); };
  require_sound(is_player(state.seat), "it is the turn of no player");
  check_table(state.table);
  check_hands(setting, state);
  const bool led = state.stage > Stage::Lead;
  require_sound(led != state.table.laid.empty() && (led ? is_player(state.leader) : state.leader == kNone),
                "the table does not agree with the lead");
  require_sound(state.passes < (state.stage < Stage::Lead ? 1 : setting.players()), "too many players have passed");
  require_sound(state.stage != Stage::Draw || state.face_down() != 0, "there is no tile to draw");
  require_sound(state.stage == Stage::Drawn
                    ? state.drawn_tile != kNone && holds(state.hands[state.seat], state.drawn_tile)
                    : state.drawn_tile == kNone,
                "the drawn tile is not in its player's hand");
  require_sound(state.winner == (state.over() ? judge(setting, state) : kNone),
                "the winner does not follow from the hands");
}

}  // namespace adjutant::sebastopol
