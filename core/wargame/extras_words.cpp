#include "core/wargame/extras_words.hpp"

#include <ranges>

#include "core/scene/scene.hpp"

namespace adjutant {
namespace {

void mark_on_map(const Extras& extras, SceneMap& map) {
  map.roads.assign_range(extras.roads);
  for (const Award& award : extras.awards) {
    for (const int cell : award.kind == ObjectiveKind::Marker ? std::vector<int>{} : award.cells) {
      SceneCell& shown = map.cells[cell];
      shown.objective_for =
          shown.objective_for == kNone || shown.objective_for == award.side ? award.side : SceneCell::kEitherSide;
      shown.effects = joined({shown.effects, award.rule}, " ");
    }
  }
}

}  // namespace

std::string ExtrasWords::points(int count) const {
  return counted(count, extras_.awards.point.one, extras_.awards.point.many);
}

std::string ExtrasWords::time_rule() const {
  const int winner = extras_.time_winner;
  if (limit_ == 0) return winner == kNone ? "" : fmt::format("If time runs out, {} win.", sides_[winner]);
  return fmt::format("The battle ends after {} {}. If nobody has won by then, {}.", turn_, limit_,
                     winner == kNone ? "the side that is nearer to its aim does" : sides_[winner] + " do");
}

void ExtrasWords::describe(BattleInfo& info) const {
  ReferenceSection section{"This battle"};
  for (const Award& award : extras_.awards) section.lines.push_back({capitalised(award.name), award.rule});
  for (int side = 0; side < kSides; ++side) {
    if (const int needed = extras_.awards.to_win[side]; needed > 0)
      section.lines.push_back({"Victory", fmt::format("{} win with {}.", sides_[side], points(needed))});
  }
  for (const Arrival& arrival : extras_.arrivals) {
    if (!arrival.secret && !arrival.ways.empty())
      section.lines.push_back(
          {"Due", fmt::format("For {}, {} may be expected {}.", sides_[arrival.side], arrival.name, arrival.rule)});
  }
  section.add("Time", time_rule());
  if (info.map) mark_on_map(extras_, *info.map);
  if (section.lines.empty()) return;
  info.briefing = joined({info.briefing, joined(collected(section.lines, &ReferenceSection::Line::text), " ")}, "\n\n");
  auto& sections = info.reference.sections;
  sections.insert(sections.begin() + (sections.empty() ? 0 : 1), std::move(section));
}

std::string ExtrasWords::standing(const Award& award, const AwardTally& tally) const {
  std::vector<std::string> parts;
  for (int side = 0; side < kSides; ++side) {
    if (!award.is_for(side) && award.test < Award::Test::Majority) continue;
    const int earned = tally.earned[side] * award.points;
    parts.push_back(fmt::format("{} {}{}{}", sides_[side], tally.count[side],
                                award.test == Award::Test::AtLeast ? fmt::format(" of {}", award.needed) : "",
                                earned > 0 ? fmt::format(" ({})", points(earned)) : ""));
  }
  return fmt::format("{}: {}", capitalised(award.name), joined(parts));
}

void ExtrasWords::show_arrivals(Scene& scene) const {
  for (const auto& [member, piece] : std::views::zip(roster_, scene.pieces)) {
    if (member->arrival == kNone || !piece.awaited) continue;
    const Arrival& arrival = extras_.arrivals[member->arrival];
    piece.states = {"due " + arrival.rule};
    if (arrival.secret) piece = {.number = piece.number, .unused = true, .awaited = true};
  }
  for (SceneTray& tray : scene.trays) std::erase_if(tray.pieces, [&](int piece) { return scene.pieces[piece].unused; });
}

std::string ExtrasWords::verdict_on_time(int winner) const {
  if (limit_ == 0 && extras_.time_winner == kNone) return "";
  if (winner == kNone) return "Time has run out, and the battle is drawn.";
  return format_either(winner == extras_.time_winner, "{} win: time has run out for the enemy.",
                       "{} win: time has run out, and they are nearer to their aim.", sides_[winner]);
}

void ExtrasWords::show_verdict(const WargameState& state, Scene& scene) const {
  const Awards& awards = extras_.awards;
  if (state.winner != kNone && awards.win(state.awards, state.winner)) {
    const int decisive = awards.decisive(state.awards, state.winner);
    scene.prompt = {.question = fmt::format("{} win, by {}.", sides_[state.winner],
                                            decisive == kNone ? "their objectives" : awards[decisive].name),
                    .help = decisive == kNone
                                ? fmt::format("They have {}.", points(awards.points(state.awards, state.winner)))
                                : awards[decisive].rule};
  } else if (const std::string verdict = verdict_on_time(state.winner); state.nightfall && !verdict.empty()) {
    scene.prompt = {.question = verdict};
  }
}

void ExtrasWords::show(const WargameState& state, Scene& scene) const {
  const Awards& awards = extras_.awards;
  for (const auto& [award, tally] : std::views::zip(awards, state.awards)) {
    scene.tallies.push_back(standing(award, tally));
    if (award.kind == ObjectiveKind::Marker) {
      const auto last = static_cast<int>(award.cells.size()) - 1;
      if (last >= 0)
        scene.markers.push_back(
            {award.name, award.cells[std::min(tally.count[award.side] * last / award.needed, last)]});
    } else if (award.side == Award::kEither && (tally.earned[0] > 0) != (tally.earned[1] > 0)) {
      for (const int cell : award.cells) scene.holders[cell] = tally.earned[0] > 0 ? 0 : 1;
    }
    scene.tells_objectives =
        scene.tells_objectives || (!state.on_map && award.kind <= ObjectiveKind::Exit && !state.over());
  }
  for (int side = 0; side < kSides; ++side) {
    if (awards.to_win[side] == 0) continue;
    std::string& told = scene.sides[side].standing;
    told = joined({told, fmt::format("{} of {}", awards.points(state.awards, side), points(awards.to_win[side]))});
  }
  show_arrivals(scene);
  if (state.over()) return show_verdict(state, scene);
  if (limit_ > 0)
    scene.conditions = joined(
        {scene.conditions, format_either(state.turn == limit_, "Last {}", "Ends after {} {}", turn_, limit_)}, " · ");
}

std::string ExtrasWords::change_sentence(const CommonEvent& event) const {
  const Award& award = extras_.awards[event.which];
  const std::string& side = sides_[event.side];
  const bool gained = event.kind == CommonEvent::Kind::AwardGained;
  if (award.points == 0) return format_either(gained, "{} gain {}.", "{} lose {}.", side, award.name);
  return format_either(gained, "{} gain {} for {}.", "{} lose {} for {}.", side, points(event.amount * award.points),
                       award.name);
}

std::string ExtrasWords::sentence(const CommonEvent& event) const {
  using enum CommonEvent::Kind;
  if (event.kind == DuskNears && limit_ > 0)
    return fmt::format("Time is short: the battle ends after {} {}.", turn_, limit_);
  if (event.kind == NightFell && limit_ > 0) return "Time has run out, and the fighting ends.";
  if (event.kind < AwardGained) return "";
  if (event.kind == Delayed || event.kind == Sighted) {
    const Arrival& arrival = extras_.arrivals[event.which];
    if (event.kind == Delayed) return fmt::format("There is no sign yet of {}.", arrival.name);
    return fmt::format("{} is in sight, on the {} edge.", capitalised(arrival.name),
                       kMapEdgeNames[std::min<std::size_t>(event.amount, kMapEdgeNames.size() - 1)]);
  }
  const Award& award = extras_.awards[event.which];
  if (event.kind == Exited)
    return fmt::format("{} leave the field by {}.", capitalised(roster_[event.unit]->name), award.name);
  if (event.kind == MarkerMoved)
    return fmt::format("{} has gone {} of {}.", capitalised(award.name), event.amount, counted(award.needed, "step"));
  if (event.kind == AwardTold)
    return fmt::format("{}: {} now have {}.", capitalised(award.name), sides_[event.side], event.amount);
  return change_sentence(event);
}

std::string ExtrasWords::secrets_of(const WargameState& state, int side) const {
  std::string text;
  for (const auto& [arrival, way] : std::views::zip(extras_.arrivals, state.ways_in)) {
    if (arrival.secret && arrival.side == side && way == 0 && !arrival.ways.empty())
      text =
          joined({text, fmt::format("Unknown to the enemy, {} may be expected {}.", arrival.name, arrival.rule)}, " ");
  }
  return text;
}

}  // namespace adjutant
