#pragma once

#include "core/napoleonic/game.hpp"

namespace adjutant::ecw {

/// The English Civil War: the Napoleonic game's code, under the rules of assets/rules/ecw.toml.
struct CivilWar {
  static constexpr napoleonic::Period kPeriod = napoleonic::Period::CivilWar;
  static constexpr std::string_view kId = game_id(kPeriod);

  static napoleonic::Setting read_setting(Archive& scenario, const Options& options) {
    return napoleonic::read_setting(scenario, options, kPeriod);
  }
  static std::string check_house_rules(Archive& archive) { return rule_book(kPeriod).check_house_rules(archive); }
  static napoleonic::Rules layered_rules(const Options& options) {
    return rule_book(kPeriod).layered({}, options).rules;
  }
  static Odds odds(std::map<std::string, std::string> given, Options options);
};

}  // namespace adjutant::ecw
