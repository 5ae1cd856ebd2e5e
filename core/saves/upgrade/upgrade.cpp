#include "core/saves/upgrade/upgrade.hpp"

#include "core/files/json_archive.hpp"
#include "core/saves/envelope.hpp"
#include "core/saves/upgrade/format_1.hpp"

namespace adjutant {

std::string Upgrade::open(std::string_view sealed) {
  Envelope envelope = open_envelope(sealed);
  if (envelope.format == kSaveFormat) return std::move(envelope.contents);
  Node part = parse_json(envelope.contents);
  if (Node* setting = part.find("setting")) {
    setting->erase("period");
    game_ = part["game"].text;
    setting_ = *setting;
  }
  upgrade_format_1(part, game_, setting_);
  return write_json(part);
}

}  // namespace adjutant
