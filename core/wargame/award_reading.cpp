// From an objective as it is written to an award.
#include <algorithm>
#include <ranges>

#include "core/wargame/extras.hpp"

namespace adjutant {
namespace {

void find_cells(const WrittenObjective& written, const ExtrasContext& context, Award& award) {
  if (context.board.empty())
    return require(written.cells.empty(), "{} names places, but there is no map.", capitalised(award.name));
  if (written.edge != MapEdge::None) award.cells = cells_on_edge(context.board, written.edge);
  for (const std::string& name : written.cells) {
    within({.cell = name}, [&] {
      const int cell = context.cell_named(name, award.name);
      require(!std::ranges::contains(award.cells, cell), "{} has {} twice.", capitalised(award.name), name);
      award.cells.push_back(cell);
    });
  }
  const bool needs_cells = award.kind == ObjectiveKind::Hold || award.kind == ObjectiveKind::Exit;
  require(!award.cells.empty() || !needs_cells, "{} needs its places on the map, or an `edge`.",
          capitalised(award.name));
  if (award.cells.empty()) return;
  award.steps_to.assign(context.board.size(), INT16_MAX);
  std::vector<int> open = award.cells;
  for (const int cell : open) award.steps_to[cell] = 0;
  for (std::size_t next = 0; next < open.size(); ++next) {
    for (const int cell : context.board[open[next]].neighbours) {
      if (cell == kNone || award.steps_to[cell] != INT16_MAX) continue;
      award.steps_to[cell] = static_cast<std::int16_t>(award.steps_to[open[next]] + 1);
      open.push_back(cell);
    }
  }
}

bool is_called(int member, const std::string& word, const ExtrasContext& context) {
  const RosterEntry& entry = *context.roster[member];
  const std::string name = lower_case(word);
  if (name == "leader" || name == "leaders") return entry.leader;
  if (name == lower_case(entry.name)) return true;
  return !entry.leader &&
         (name == lower_case(entry.command) || name == lower_case(entry.type_name) || context.is_a(member, name));
}

/// Gives the most that one side could count.
int find_units(const WrittenObjective& written, const ExtrasContext& context, Award& award) {
  const bool destroys = award.kind == ObjectiveKind::Destroy;
  const auto members = ids<int>(context.roster.size());
  for (const std::string& word : written.units) {
    require(
        context.sequel || std::ranges::any_of(members, [&](int member) { return is_called(member, word, context); }),
        R"({} names "{}", which is no unit, command or type in this battle.)", capitalised(award.name), word);
  }
  std::array<int, kSides> counts{};
  for (const int member : members) {
    const RosterEntry& entry = *context.roster[member];
    const int scorer = destroys ? enemy_of(entry.side) : entry.side;
    const bool named =
        std::ranges::any_of(written.units, [&](const auto& word) { return is_called(member, word, context); });
    // Any enemy unit keeps ground from a side.
    const bool counts_here =
        written.units.empty() ? !entry.leader : named || (award.kind == ObjectiveKind::Hold && !award.is_for(scorer));
    award.units[member] = counts_here && (destroys ? !entry.spare : !entry.leader);
    if (award.units[member] && award.is_for(scorer))
      counts[scorer] += award.kind == ObjectiveKind::Exit && context.by_strength ? entry.strength : 1;
  }
  const int most = std::min(std::ranges::max(counts), kMaxAwardCount);
  require(most > 0 || context.sequel, "{} names no unit that could count for it.", capitalised(award.name));
  return std::max(most, 1);
}

void read_test(const WrittenObjective& written, Award& award) {
  constexpr int kUsualPlaces = 6;
  const std::string needs = lower_case(tidy_line(written.needs, Archive::kMaxName));
  const std::optional<long long> number = parse_integer(needs);
  const bool holds = award.kind == ObjectiveKind::Hold;
  const bool contest = holds && (needs == "majority" || needs == "no-enemy");
  require(number || contest || needs.empty() || is_among(" each all any ", needs),
          R"({} needs "{}", but that must be each, all, any{} or a number.)", capitalised(award.name), written.needs,
          holds ? ", majority, no-enemy" : "");
  if (holds && award.cells.empty() && written.places == 0)
    award.size =
        contest ? kUsualPlaces : static_cast<int>(std::clamp<long long>(number.value_or(1), 1, kMaxAwardCount));
  if (needs.empty() || needs == "each") return;
  require(written.after == 0 && written.per == 1 && written.most == 0,
          R"({} has `after`, `per` or `most`, which go with needs = "each".)", capitalised(award.name));
  award.test = !contest ? Award::Test::AtLeast : (needs == "majority" ? Award::Test::Majority : Award::Test::NoEnemy);
  award.needed =
      needs == "all" ? award.size : static_cast<int>(std::clamp<long long>(number.value_or(1), 0, kMaxAwardCount + 1));
}

}  // namespace

Award read_award(const WrittenObjective& written, const ExtrasContext& context) {
  require(!written.name.empty(), "An objective has no name.");
  const std::string title = capitalised(written.name);
  const bool holds = written.kind == ObjectiveKind::Hold;
  const bool either = written.side.empty() || is_among(" either both ", written.side);
  Award award{.name = written.name,
              .kind = written.kind,
              .side = either ? Award::kEither : context.side_named(written.side, written.name),
              .points = written.points == WrittenObjective::kUnsaid ? (written.wins ? 0 : 1) : written.points,
              .after = written.after,
              .per = written.per,
              .most = written.most == 0 ? kMaxAwardCount : written.most,
              .at_once = written.at_once || !holds,
              .permanent = written.permanent && holds,
              .at_start = written.at_start,
              .wins = written.wins,
              .cards = written.cards};
  require(written.held_by.empty(),
          "{} has `held_by`, which is only for an objective with no `needs`, `side` or `kind`.", title);
  find_cells(written, context, award);
  const int units = find_units(written, context, award);
  const auto cells = static_cast<int>(award.cells.size());
  award.size = holds ? std::clamp(cells > 0 ? cells : written.places, 1, kMaxAwardCount) : units;
  if (written.kind == ObjectiveKind::Marker) {
    award.test = Award::Test::AtLeast;
    award.size = award.needed = written.steps > 0 ? written.steps : std::min(cells - 1, kMaxAwardCount);
    require(!either && award.needed > 0,
            "{} is a marker, so it needs a `side`, and its `steps` or the places that it goes through.", title);
  } else {
    require(written.steps == 0 && written.cards.empty(), R"({} has `steps` or `cards`, which go with kind = "marker".)",
            title);
    read_test(written, award);
    require(award.needed >= 1 && (award.needed <= award.size || (context.sequel && !holds)),
            "{} needs {}, but that must be from 1 to {}.", title, written.needs, award.size);
  }
  award.rule = award_rule(award, written, context);
  return award;
}

}  // namespace adjutant
