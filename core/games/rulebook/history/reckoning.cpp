#include "core/games/rulebook/history/reckoning.hpp"
#include "core/games/rulebook/field/standing.hpp"
#include "core/games/rulebook/words/phrases.hpp"

namespace adjutant::rulebook {
namespace {

History::Reckoning::Table table_of(Evaluator& evaluator, int side, On on) {
  const Setting& setting = evaluator.setting;
  std::vector<Afterwards::Column> columns = setting.rules.afterwards.columns;
  std::erase_if(columns, [&](const Afterwards::Column& column) { return column.on != on; });
  History::Reckoning::Table table{collected(columns, &Afterwards::Column::label)};
  for (const HolderId unit : setting.unit_ids()) {
    if (setting.side(unit) != side || !setting.profiles[unit].has(on)) continue;
    const auto figure = [&](const Afterwards::Column& column) {
      return std::clamp(evaluator.number(column.is, {setting.roles_of(unit)}), -kMostValue, kMostValue);
    };
    table.lines.push_back({setting.profiles[unit].name, collected(columns, figure)});
  }
  return table;
}

void count_survivors(Evaluator& evaluator, std::vector<Muster>& muster) {
  const Setting& setting = evaluator.setting;
  const auto& columns = setting.rules.afterwards.columns;
  const auto returns = std::ranges::find(columns, true, &Afterwards::Column::returns);
  for (const auto& [unit, member] : std::views::zip(setting.unit_ids(), muster)) {
    Holder holder = evaluator.state.holders[unit];
    if (member.leader) continue;
    // The scene that the muster was taken from shows only what an onlooker sees.
    if (const Status status = std::exchange(holder.status, Status::OnField);
        status == Status::OnField || status == Status::Gone || is_whole_off_field(setting.rules, status))
      member.left = strength_of(setting, holder, unit);
    if (returns != columns.end())
      member.returns = std::clamp(evaluator.number(returns->is, {setting.roles_of(unit)}), 0,
                                  std::max(member.started - member.left, 0));
  }
}

}  // namespace

void reckon_up(const Setting& setting, const State& state, History& history) {
  Evaluator evaluator(setting, state);
  history.has_books = setting.rules.secret_tracks != 0 || !setting.rules.afterwards.columns.empty() ||
                      !setting.rules.afterwards.honours.empty();
  count_survivors(evaluator, history.muster);
  for (int side = 0; side < kSides; ++side) {
    for (const On on : {On::Unit, On::Officer}) {
      if (auto table = table_of(evaluator, side, on); !table.columns.empty() && !table.lines.empty())
        history.reckonings[side].tables.push_back(std::move(table));
    }
  }
  for (const Afterwards::Honour& honour : setting.rules.afterwards.honours) {
    for (const HolderId holder : ids<HolderId>(setting.holders())) {
      const Scope scope{setting.roles_of(holder)};
      if (setting.profiles[holder].has(honour.on) && evaluator.holds(honour.when, scope))
        history.reckonings[setting.side(holder)].honours.push_back(capitalised(spoken(evaluator, honour.say, scope)));
    }
  }
}

}  // namespace adjutant::rulebook
