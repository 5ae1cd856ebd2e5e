// The standing picture of a battle: the pieces, the hands and the score.

#include "core/scene/scene.hpp"
#include "core/games/command_hex/corrections/corrections.hpp"
#include "core/games/command_hex/game.hpp"
#include "core/games/command_hex/words/phrases.hpp"
#include "core/games/command_hex/words/reference.hpp"
#include "core/games/command_hex/words/story.hpp"
#include "core/scene/contingents.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::command_hex {
namespace {

std::vector<std::string> states_of(const Situation& now, PieceId id) {
  const Piece& piece = now.piece(id);
  std::vector<std::string> states;
  if (piece.status == Status::Lost) states.emplace_back(now.setting.is_leader(id) ? "killed" : "destroyed");
  if (piece.status == Status::LeftField) states.emplace_back("left the field");
  if (piece.status == Status::Awaited) states.push_back(fmt::format("due on turn {}", now.setting.roster[id].arrives));
  if (piece.square) states.emplace_back(now.setting.word("in_square"));
  if (piece.in_play() && now.setting.takes_markers(id) && now.blocks_lost(id) > 0)
    states.push_back(counted(now.blocks_lost(id), "casualty marker"));
  if (piece.in_play() && now.on_border(id)) states.emplace_back("on the border");
  if (piece.in_play() && now.state.on_map && now.is_stranded(id)) states.emplace_back("must leave the ally's unit");
  if (now.tactic(id) != kNone) states.push_back(card_name(now.setting, now.tactic(id)));
  for (int award = 0; award < std::ssize(now.setting.awards); ++award) {
    if (piece.is_stationed(award)) states.push_back("on " + award_name(now.setting, award));
  }
  if (piece.objective != kNone) states.push_back(fmt::format("holds {}", objective_name(now.setting, piece.objective)));
  return states;
}

std::vector<std::string> badges_of(const Situation& now, PieceId id) {
  std::vector<std::string> badges;
  if (now.piece(id).unloaded && now.piece(id).in_play()) badges.emplace_back("unloaded");
  for (const int mark : ids<int>(now.setting.rules.marks.size())) {
    if (now.setting.roster[id].marks[mark]) badges.push_back(now.setting.rules.marks[mark].id);
  }
  return badges;
}

std::string pictogram_of(const Situation& now, PieceId id) {
  const Member& member = now.setting.roster[id];
  if (now.setting.is_leader(id)) return "leader";
  if (!now.type(id).pike_and_shot || (member.pikes > 0 && member.pikes < member.strength))
    return now.type(id).pictogram;
  return member.pikes == 0 ? "musketeers" : "pikemen";
}

ScenePiece scene_piece(const Situation& now, PieceId id) {
  const Setting& setting = now.setting;
  const Member& member = setting.roster[id];
  const Piece& piece = now.piece(id);
  const bool leader = setting.is_leader(id);
  const bool moving = now.state.find<MovesFrame>() != nullptr;
  const bool fighting = now.state.find<AttacksFrame>() != nullptr;
  ScenePiece shown = roster_piece(member);
  if (piece.status == Status::Spare) return {.number = shown.number, .unused = true};
  shown.full_strength = now.full_strength(id);
  if (!leader) shown.type = now.type(id).name;
  shown.pictogram = pictogram_of(now, id);
  shown.strength = int{piece.blocks};
  shown.awaited = piece.status == Status::Awaited;
  shown.pikes = int{member.pikes};
  shown.move = leader ? setting.rules.switches.leader_move : now.type(id).move;
  if (!leader) shown.range = now.type(id).range;
  for (const GunRow& row : leader ? std::span<const GunRow>{} : now.type(id).guns)
    shown.range = std::max(shown.range, static_cast<int>(row.dice.size()));
  shown.cell = piece.in_play() ? piece.hex : Hex{kNone};
  shown.ordered = piece.turn.ordered;
  shown.spent = piece.turn.ordered &&
                (moving ? piece.turn.move_spent : fighting && (leader || piece.turn.battled || piece.turn.too_far));
  shown.square = piece.square;
  shown.badges = badges_of(now, id);
  shown.states = states_of(now, id);
  shown.facts = setting.options.story ? without_dice(piece_facts(now, id)) : piece_facts(now, id);
  return shown;
}

void show_contingents(const Setting& setting, Scene& scene) {
  for (const auto& [member, piece] : std::views::zip(setting.roster, scene.pieces)) {
    if (member.nation == kNone || piece.unused) continue;
    const Nation& nation = setting.rules.nations[member.nation];
    piece.contingent = nation.rgb;
    if (!nation.troops.empty() && !member.leader) piece.type = fmt::format("{} ({})", piece.type, nation.name);
  }
  keep_telling_contingents(scene);
}

void show_counters(const Situation& now, Scene& scene) {
  for (const auto& [army, counters] : std::views::zip(now.setting.scenario.seats, now.state.counters)) {
    if (army.iron_will > 0)
      scene.tallies.push_back(fmt::format("{}: {}", army.name, counted(counters.iron_will, "Iron Will counter")));
    if (army.guerrillas != kNone)
      scene.tallies.push_back(fmt::format("{}: {}", army.name, counted(counters.guerrillas, "guerrilla counter")));
  }
  for (const DugWorks& works : now.state.dug) scene.works[works.hex] = works.edges;
}

/// A card speaks to its holder, but the enemy reads it too.
SceneCard card_for_all(const Setting& setting, int seat, CardId card) {
  SceneCard shown = scene_card(setting.card(card));
  const std::string& name = setting.seat_names[seat];
  const std::string theirs = format_either(name.ends_with('s'), " the {}' ", " the {} ", name);
  for (const char* side : {"left", "right"})
    shown.text = replaced(shown.text, fmt::format(" your {}", side), theirs + side);
  shown.text = replaced(replaced(shown.text, "you hold cards", "cards in hand"), "card you hold", "card in hand");
  shown.text = replaced(shown.text, "you may", "they may");
  return shown;
}

SceneCard held_card(const Setting& setting, int seat, CardId card, PieceId square = kNone) {
  SceneCard shown = card_for_all(setting, seat, card);
  shown.correction = square == kNone ? Correction{.fact = "held-card", .seat = seat, .which = card}
                                     : Correction{.piece = square, .fact = "parked-card"};
  return shown;
}

void show_cards(const Situation& now, int seat, SceneSeat& shown) {
  const Setting& setting = now.setting;
  for (const CardId card : setting.card_ids()) {
    const Deck deck = setting.card(card).deck;
    auto& hand = deck == Deck::Command ? shown.hand : shown.tactics;
    if (const int copies = now.state.cards(deck).hands[seat][card]; copies > 0)
      hand.insert(hand.end(), copies, held_card(setting, seat, card));
  }
  shown.cards_held = now.state.command.hands[seat].size();
  shown.tactics_held = now.state.tactician.hands[seat].size();
  for (const PieceId unit : now.state.piece_ids()) {
    const CardId parked = now.piece(unit).parked;
    if (setting.seat(unit) == seat && parked != kNone && parked != kUnknownCard)
      shown.parked.push_back(held_card(setting, seat, parked, unit));
  }
}

std::string step_name(const State& state) {
  if (state.find<SetupFrame>() != nullptr || state.turn == 0) return "Setting up";
  if (state.find<ConferenceFrame>() != nullptr) return "Conference";
  if (state.find<ObjectivesFrame>() != nullptr) return "Objectives";
  if (state.find<TurnFrame>()->stage <= TurnFrame::Stage::SecondCard) return "Card";
  if (state.find<MovesFrame>() != nullptr) return "Moves";
  if (state.find<AttacksFrame>() != nullptr) return "Combat";
  if (state.find<ReloadFrame>() != nullptr) return "Reloading";
  if (state.find<BlastFrame>() != nullptr) return "Card";
  return state.find<DrawFrame>() != nullptr ? "Draw" : "Orders";
}

Prompt verdict(const Situation& now) {
  const int winner = now.state.winner;

  if (winner == kNone) {
    return {.question = fmt::format("The battle is drawn, at {} to {}.", counted(now.score(0), "banner"), now.score(1)),
            .help = "Night fell with neither side nearer to its aim."};
  }
  Prompt prompt{.question = fmt::format("{} win, by {} to {}.", now.setting.side_name(winner),
                                        counted(now.score(winner), "banner"), now.score(enemy_of(winner)))};
  if (now.state.nightfall) prompt.help = "Night fell, and they were the nearer to their aim.";
  if (!now.has_units(enemy_of(winner)))
    prompt.help = fmt::format("{} have no unit left on the field.", now.setting.side_name(enemy_of(winner)));
  return prompt;
}

std::string handicap_of(const Setting& setting, int side) {
  const int dice = setting.background().handicap;
  if (side != setting.options.handicap || dice == 0) return {};
  return setting.options.story ? "Stronger in every attack" : fmt::format("+{} in every attack", dice_phrase(dice));
}

}  // namespace

Scene CommandHex::scene(const Setting& setting, const View& view) {
  const State& state = view.known;
  const Situation now{setting, state};
  Scene scene = wargame_scene(setting, state, state.seat, now.standing());
  for (int seat = 0; seat < setting.seats(); ++seat) show_cards(now, seat, scene.seats[seat]);
  for (int side = 0; side < kSides; ++side) {
    scene.sides[side].at_top = setting.at_top(side);
    scene.sides[side].handicap = handicap_of(setting, side);
  }
  for (const PieceId id : state.piece_ids()) scene.pieces.push_back(scene_piece(now, id));
  show_contingents(setting, scene);
  if (scene.over) scene.prompt = verdict(now);
  ExtrasWords(setting).show(state, scene);
  show_counters(now, scene);
  // Here they are told of among the turn's own answers.
  scene.tells_objectives = false;
  if (scene.over) return scene;
  scene.step = step_name(state);
  for (const int index : state.play_ids()) {
    const Play& play = state.plays[index];
    const CardId card = play.card != kNone ? play.card : play.played;
    if (card == kNone || state.find<ConferenceFrame>() != nullptr) continue;
    scene.cards_in_play.push_back(card_for_all(setting, state.seat, card));
    if (!other_plays(now, index).empty())
      scene.cards_in_play.back().correction = {.fact = "played-card", .which = index};
  }
  return scene;
}

}  // namespace adjutant::command_hex
