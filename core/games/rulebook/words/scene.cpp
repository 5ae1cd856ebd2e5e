// The standing picture of a battle.

#include "core/scene/scene.hpp"
#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/game.hpp"
#include "core/games/rulebook/play/secrets.hpp"
#include "core/games/rulebook/words/map.hpp"
#include "core/games/rulebook/words/phrases.hpp"
#include "core/games/rulebook/words/reference.hpp"
#include "core/wargame/common_words.hpp"

namespace adjutant::rulebook {
namespace {

/// A greater strength is shown as a number.
constexpr int kMostPips = 6;

void show_strength(const Setting& setting, const State& view, HolderId unit, ScenePiece& piece) {
  const Rules& rules = setting.rules;
  piece.strength = strength_of(setting, view, unit);
  if (rules.strength == kNone || piece.leader) return;
  const int value = view.holders[unit].tracks[rules.strength];
  const Track::Seen seen = how_seen(setting, view.seen_by, unit, rules.strength);
  if (seen == Track::Seen::Band && rules.tracks[rules.strength].in_percent && !rules.strength_is_losses) {
    const int round = piece.full_strength < 200 ? 10 : 50;
    const int about = std::max(divided(piece.strength, round, Rounding::Nearest), 1) * round;
    piece.figure = fmt::format("~{}", about);
    piece.figure_words = fmt::format("about {}", counted(about, setting.strength.one, setting.strength.many));
  } else if (seen != Track::Seen::Number) {
    piece.figure = "?";
    piece.figure_words = "strength unknown";
    piece.strength = piece.strength > 0 ? piece.full_strength : 0;
  } else if (piece.full_strength > kMostPips) {
    piece.figure = fmt::to_string(rules.strength_is_losses ? value : piece.strength);
    piece.figure_words = track_phrase(setting, unit, rules.strength, rules.strength_is_losses ? value : piece.strength,
                                      Track::Seen::Number);
    std::erase(piece.states, piece.figure_words);
  }
}

ScenePiece scene_piece(Evaluator& evaluator, HolderId unit, const Scenario::Unit& written) {
  const Setting& setting = evaluator.setting;
  const State& view = evaluator.state;
  const Holder& holder = view.holders[unit];
  const UnitType& type = setting.rules.types[setting.profiles[unit].type];
  ScenePiece piece = roster_piece(setting.roster[unit]);
  piece.pictogram = type.pictogram.empty() ? (type.officer ? "leader" : "infantry") : type.pictogram;
  piece.awaited = holder.status == Status::Awaited;
  const int times = setting.rules.phases[view.phase].times;
  piece.spent = view.stage == Stage::Act && times > 0 && holder.acted >= times;
  piece.spent = piece.spent || (view.stage == Stage::Act && holder.origin != kNone &&
                                setting.rules.phases[view.phase].on_offer.empty());
  if (holder.on_field()) piece.states = standing_phrases(evaluator, unit);
  if (piece.awaited) piece.states = {fmt::format("due in turn {}", setting.roster[unit].arrives)};
  if (holder.status == Status::Gone) piece.states = {"left the field"};
  if (holder.lost()) piece.states = {holder.status == Status::Captured ? "captured" : "removed"};
  // An officer speaks for his command.
  if (const HolderId command = setting.profiles[unit].command;
      piece.leader && holder.on_field() && !setting.profiles[command].units.empty())
    piece.states.append_range(standing_phrases(evaluator, command));
  piece.books = books_phrase(setting, view, unit);
  show_strength(setting, view, unit, piece);
  if (view.on_map && holder.on_field()) show_on_map(evaluator, unit, piece);
  // A unit's own start of a secret track is a secret too.
  std::vector<Rating> own = written.ratings;
  std::erase_if(own, [&](const Rating& rating) {
    const int track = index_where(setting.rules.tracks,
                                  [&](const Track& each) { return lower_case(each.id) == lower_case(rating.id); });
    return track != kNone && how_seen(setting, view.seen_by, unit, track) != Track::Seen::Number;
  });
  const std::string differences = ratings_phrase(setting.rules, own, written.tags);
  piece.facts = {ratings_phrase(setting.rules, type.ratings, type.tags),
                 differences.empty() ? "" : fmt::format("Its own: {}", uncapitalised(differences))};
  if (const Profile& command = setting.profiles[setting.profiles[unit].command]; holder.on_field()) {
    const std::vector<std::string> phrases = standing_phrases(evaluator, command.command);
    if (!phrases.empty()) piece.facts.push_back(fmt::format("{}: {}.", command.name, joined(phrases)));
  }
  std::erase(piece.facts, "");
  return piece;
}

Prompt verdict(Evaluator& evaluator) {
  const Setting& setting = evaluator.setting;
  const State& view = evaluator.state;
  const std::string score = fmt::format("{} {}, {} {}.", setting.side_name(0),
                                        counted(points_of(evaluator, 0), setting.word("point"), setting.word("points")),
                                        setting.side_name(1), points_of(evaluator, 1));
  if (view.drawn) return {.question = "It is a draw.", .help = score};
  const std::string& winners = setting.side_name(view.winner);
  const std::string& losers = setting.side_name(enemy_of(view.winner));
  switch (cause_to_win(evaluator, view.winner)) {
    case Cause::Destroyed:
      return {.question = fmt::format("{} win.", winners), .help = fmt::format("The {} have no unit left.", losers)};
    case Cause::Broken:
      return {.question = fmt::format("{} win.", winners),
              .help = fmt::format("The {} can stand no more. {}", losers, score)};
    case Cause::None:
      return {
          .question = format_either(view.nightfall, "{} win, as night falls.", "{} win, as time runs out.", winners),
          .help = score};
    default:
      return {.question = fmt::format("{} win.", winners), .help = score};
  }
}

}  // namespace

Scene Rulebook::scene(const Setting& setting, const View& view) {
  Evaluator evaluator(setting, view);
  const Standing standing = standing_of(evaluator);
  Scene scene = wargame_scene(setting, view, view.active, standing);
  scene.edges = setting.board.edges();
  for (const auto& [cells, side] : std::views::zip(setting.objective_cells, view.objectives)) {
    for (const Cell cell : side == kNone ? std::span<const Cell>{} : cells) scene.holders[cell] = int{side};
  }
  for (HolderId unit = 0; const Scenario::Side& side : setting.scenario.sides) {
    for (const Scenario::Unit& written : side.units) scene.pieces.push_back(scene_piece(evaluator, unit++, written));
  }
  for (int side = 0; SceneSide& shown : scene.sides) {
    const auto [points, needed] = standing[side];
    std::vector<std::string> parts{
        setting.rules.victory.needs
            ? fmt::format("{} of {}", points, counted(needed, setting.word("point"), setting.word("points")))
            : counted(points, setting.word("point"), setting.word("points"))};
    parts.append_range(standing_phrases(evaluator, setting.army(side)));
    shown.standing = joined(parts);
    shown.books =
        joined(collected(setting.profiles[setting.army(side)].commands,
                         [&](HolderId command) {
                           const std::string kept = books_phrase(setting, view, command);
                           return kept.empty() ? "" : fmt::format("{}: {}.", setting.profiles[command].name, kept);
                         }),
               " ");
    if (const std::string kept = books_phrase(setting, view, setting.army(side)); !kept.empty())
      shown.books = joined({capitalised(kept) + ".", shown.books}, " ");
    shown.goal = victory_in_brief(setting);
    shown.at_top = side == setting.top_side;
    if (side++ == setting.options.handicap && setting.ways.handicap)
      shown.handicap =
          fmt::format("{} where the rules give a helping hand", signed_number(setting.background().handicap));
  }
  if (const int last = setting.last_turn(); last > 0 && !scene.over && last < setting.dusk_turn())
    scene.conditions =
        joined({scene.conditions, format_either(view.turn == last, "Last turn", "Ends after turn {}", last)}, " · ");
  if (scene.over) {
    scene.prompt = verdict(evaluator);
    scene.books_opened = setting.keeps_secrets();
  } else {
    scene.step = setting.rules.phases[view.phase].label();
  }
  ExtrasWords(setting).show(view, scene);
  return scene;
}

BattleInfo Rulebook::describe(const Setting& setting) {
  BattleInfo info =
      wargame_info(setting, setting.has_map ? std::optional(scene_map(setting)) : std::nullopt, reference_of(setting),
                   setting.ways.weather ? std::vector<std::string>{} : std::vector<std::string>{"weather"});
  info.briefing = joined({info.briefing, victory_in_brief(setting)}, "\n\n");
  return info;
}

}  // namespace adjutant::rulebook
