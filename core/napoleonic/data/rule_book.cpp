#include "core/napoleonic/data/rule_book.hpp"

namespace adjutant::napoleonic {
namespace {

Setting layered(Scenario scenario, Archive* file, const Options& options, Period period) {
  Layered<Rules> layers =
      rule_book(period).layered({scenario.preset, scenario.modules, file, scenario.has_arrivals()}, options);
  scenario.modules = layers.modules;
  Setting setting{.period = period,
                  .rules = std::move(layers.rules),
                  .scenario = std::move(scenario),
                  .options = layers.options,
                  .preset_name = layers.preset_name};
  setting.resolve();
  return setting;
}

}  // namespace

const RuleBook<Rules>& rule_book(Period period) {
  if (period == Period::CivilWar) {
    static const RuleBook<Rules> book(game_id(period), "English Civil War", {"background", "hex-battles", "ecw"});
    return book;
  }
  static const RuleBook<Rules> book(game_id(period), "Napoleonic", {"background", "hex-battles", "napoleonic"});
  return book;
}

Setting read_setting(Archive& scenario, const Options& options, Period period) {
  Scenario written;
  written.fields(scenario);
  return layered(std::move(written), &scenario, options, period);
}

Setting make_setting(Scenario scenario, const Options& options, Period period) {
  return layered(std::move(scenario), nullptr, options, period);
}

}  // namespace adjutant::napoleonic
