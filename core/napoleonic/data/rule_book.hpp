#pragma once

// The shipped rules, and the layers that go over them: a preset, modules, the scenario's own rules, then house rules.

#include "core/napoleonic/data/setting.hpp"

namespace adjutant::napoleonic {

inline constexpr std::string_view kGameId = "napoleonic";

/// The default first.
const std::vector<PresetInfo>& presets();

/// Reads a scenario file past its heading. Throws InputError.
Setting read_setting(Archive& scenario, const Options& options);
/// For a scenario made in code. Throws InputError.
Setting make_setting(Scenario scenario, const Options& options);

/// The rules that the options' preset and house rules make, with no scenario. Throws InputError.
Rules rules_for(const Options& options);

/// Reads a house-rule file past its heading, and gives its name. Throws InputError.
std::string check_house_rules(Archive& archive);

}  // namespace adjutant::napoleonic
