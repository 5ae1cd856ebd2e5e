#pragma once

#include "core/engine/archive.hpp"

namespace adjutant {

/// A wargame's setting in a save. `own_fields` lists any that come before those that all have.
template <class Setting>
void wargame_setting_record(Archive& archive, std::string_view name, Setting& setting, auto own_fields) {
  const bool present = archive.record(name, [&] {
    own_fields();
    archive.text("preset_name", setting.preset_name);
    archive.record("options", [&] { setting.options.fields(archive); });
    archive.record("rules", [&] { setting.rules.fields(archive); });
    archive.record("scenario", [&] { setting.scenario.fields(archive); });
    setting.survivors.fields(archive);
  });
  if (!present) archive.fail(name, "is missing");
  if (archive.reading()) setting.resolve();
}

}  // namespace adjutant
