#pragma once

#include <memory>

#include "core/features/generator/request.hpp"

namespace adjutant::generator {
class Composer;
}  // namespace adjutant::generator

namespace adjutant::ui {

/// What is asked for, and the battle that has been made of it.
struct NewBattleState {
  std::string game;
  std::string title;   ///< The game's.
  std::string armies;  ///< The id of a scenario to take them from; empty for new ones.
  std::string seed;    ///< As it is typed.
  generator::Size size = generator::Size::Medium;
  std::optional<generator::Situation> situation;
  std::vector<generator::Situation> situations;  ///< On offer.

  std::shared_ptr<generator::Composer> composer;  ///< While it is being balanced.
  std::string toml;
  std::string summary;
  std::string verdict;
  std::string problem;
};

}  // namespace adjutant::ui
