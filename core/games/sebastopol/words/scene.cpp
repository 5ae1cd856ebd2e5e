#include "core/scene/scene.hpp"
#include "core/games/sebastopol/game.hpp"
#include "core/games/sebastopol/words/phrases.hpp"

namespace adjutant::sebastopol {
namespace {

SceneTiles scene_table(const View& view) {
  const Table& table = view.known.table;
  SceneTiles shown{.face_down = view.face_down()};
  for (int number = 0; number < kNumbers; ++number) shown.open[number] = table.is_open(number);
  for (int arm = 0; arm < kArms; ++arm) shown.arms[arm].name = capitalised(std::string(kArmNames[arm]));
  for (const Table::Laid laid : table.laid) {
    const auto tile = static_cast<Tile>(laid.tile);
    if (!shown.lead) {
      shown.lead = kHalves[tile];
      for (SceneTiles::Arm& arm : shown.arms) arm.end = kHalves[tile][0];
      continue;
    }
    SceneTiles::Arm& arm = shown.arms[laid.arm];
    arm.end = outer_half(tile, arm.end);
    arm.tiles.push_back({outer_half(tile, arm.end), arm.end});
    shown.latest_arm = laid.arm;
  }
  return shown;
}

SceneSeat scene_seat(const Setting& setting, const View& view, int seat) {
  SceneSeat shown{.name = setting.seat_names[seat],
                  .side = seat,
                  .colour = setting.seat_colours[seat],
                  .cards_held = view.held[seat]};
  for (Tiles hand = view.known.hands[seat]; hand != 0;) shown.hand.push_back(tile_card(take_lowest(hand)));
  return shown;
}

SceneSide scene_side(const Setting& setting, const View& view, int seat) {
  const int won = setting.series.won[seat] + (view.known.winner == seat ? 1 : 0);
  return {.name = setting.seat_names[seat],
          .colour = setting.seat_colours[seat],
          .score = won,
          .standing = fmt::format("{}, {} won", counted(view.held[seat], "tile"), counted(won, "game")),
          .goal = "Play your last tile, or hold the fewest spots when the game is blocked."};
}

Prompt verdict(const Setting& setting, const State& state) {
  std::vector<std::string> left;
  for (int seat = 0; seat < setting.players(); ++seat) {
    if (state.hands[seat] != 0)
      left.push_back(fmt::format("{} {}", setting.seat_names[seat], spots(state.hands[seat])));
  }
  Prompt prompt{.question = "The game is drawn: it is blocked, with a tie for the fewest spots.",
                .help = fmt::format("Spots left: {}. {} leads the next game.", joined(left),
                                    setting.seat_names[state.next_leader()])};
  if (state.winner != kNone) {
    prompt.question = format_either(state.hands[state.winner] == 0, "{} wins, with no tile left.",
                                    "{} wins, with the fewest spots.", setting.seat_names[state.winner]);
  }
  return prompt;
}

}  // namespace

BattleInfo Sebastopol::describe(const Setting& setting) {
  // The log says who leads, and why.
  BattleInfo info = common_info(setting, {"champion"});
  if (setting.series.game > 1) info.title += fmt::format(", game {}", setting.series.game);
  return info;
}

Scene Sebastopol::scene(const Setting& setting, const View& view) {
  const State& state = view.known;
  Scene scene{.turn = state.turn,
              .active_seat = state.seat,
              .tiles = scene_table(view),
              .secret_prompt = true,
              .over = state.over(),
              .winner = state.winner};
  for (int seat = 0; seat < setting.players(); ++seat) {
    scene.seats.push_back(scene_seat(setting, view, seat));
    scene.sides.push_back(scene_side(setting, view, seat));
  }
  if (scene.over) {
    scene.prompt = verdict(setting, state);
    scene.sequel = fmt::format("Play game {}", setting.series.game + 1);
  }
  return scene;
}

}  // namespace adjutant::sebastopol
