// The commands that judge a saved battle.

#include <iostream>
#include <nlohmann/json.hpp>

#include "core/features/assessor/assessment.hpp"
#include "core/features/assessor/pages/pages.hpp"
#include "core/saves/save_file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/files.hpp"

namespace adjutant::cli {
namespace {

using Json = nlohmann::ordered_json;

NamedBattle read_battle(const std::string& path) {
  const std::string text = read_file(path);
  return within_source(path, [&] { return read_save_file(text); });
}

template <class Item>
Json list_of(const std::vector<Item>& items, auto convert) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(convert(item));
  return list;
}

Json tally_json(const assessor::Tally& tally) {
  return {{"name", tally.name},
          {"started", tally.started},
          {"lost", tally.lost},
          {"stragglers", tally.stragglers},
          {"survivors", tally.survivors}};
}

Json army_json(const assessor::Army& army, const Progress& progress) {
  Json json = tally_json(army.total);
  json["score"] = progress.points;
  json["target"] = progress.needed;
  json["commands"] = list_of(army.commands, [](const assessor::Command& command) {
    Json total = tally_json(command.total);
    total["units"] = list_of(command.units, tally_json);
    return total;
  });
  json["leaders_lost"] = army.leaders_lost;
  json["straggler_rule"] = army.straggler_rule;
  json["mentions"] = list_of(army.mentions, [](const assessor::Mention& mention) {
    return Json{{"name", mention.name}, {"reason", mention.reason}};
  });
  json["luck"] = list_of(army.luck, [](const assessor::Fortune& luck) {
    return Json{{"kind", luck.kind}, {"got", luck.got},   {"expected", luck.expected},
                {"low", luck.low},   {"high", luck.high}, {"judgement", luck.judgement}};
  });
  return json;
}

Json assessment_json(const std::string& name, const assessor::Record& record) {
  const assessor::Assessment result = assessor::assess(record);
  const assessor::Verdict& verdict = result.verdict;
  const auto side = [](int index) { return index == kNone ? Json() : Json(index); };
  const auto point_json = [](const assessor::TurningPoint& point) {
    return Json{{"turn", point.turn}, {"side", point.side}, {"title", point.title}, {"text", point.text}};
  };
  const auto phase_json = [](const assessor::Phase& phase) {
    return Json{{"title", phase.title}, {"span", phase.span}, {"paragraphs", phase.paragraphs}};
  };
  return {{"name", name},
          {"game", record.info.manifest->id},
          {"title", record.info.title},
          {"turn", record.scene.turn},
          {"over", record.scene.over},
          {"nightfall", record.history.nightfall},
          {"winner", side(record.scene.winner)},
          {"favours", side(verdict.side)},
          {"grade", verdict.grade},
          {"margin", verdict.margin},
          {"verdict", verdict.headline},
          {"reasons", verdict.reasons},
          {"sides", Json::array({army_json(result.armies[0], record.history.standing[0]),
                                 army_json(result.armies[1], record.history.standing[1])})},
          {"turning_points", list_of(result.turning_points, point_json)},
          {"narrative", list_of(result.narrative, phase_json)}};
}

}  // namespace

void assess(const Arguments& arguments) {
  const std::string& path = arguments.source;
  const NamedBattle named = read_battle(path);
  const assessor::Record record = within_source(path, [&] { return assessor::record_of(*named.battle); });
  std::cout << assessment_json(named.name, record).dump() << '\n';
}

void report(const Arguments& arguments) {
  const std::string& path = arguments.source;
  const std::string& out = arguments.out;
  const NamedBattle named = read_battle(path);
  const bool position = arguments.position;
  const auto photograph = [&](const std::string& id) {
    return named.photographs.contains(id) ? named.photographs.at(id) : "";
  };
  const std::string page = within_source(path, [&] {
    return position ? assessor::position_page(*named.battle, named.name)
                    : assessor::report_page(*named.battle, named.name, named.notebook, {.photograph = photograph});
  });
  write_file(out, page);
  const Json result{{"kind", position ? "position" : "report"}, {"file", out}, {"bytes", page.size()}};
  std::cout << result.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace adjutant::cli
