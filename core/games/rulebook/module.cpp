#include "core/games/rulebook/module.hpp"
#include "core/games/module_of.hpp"
#include "core/games/rulebook/game.hpp"

namespace adjutant::rulebook {

std::unique_ptr<GameModule> module(Manifest manifest) {
  return std::make_unique<ModuleOf<Rulebook>>(std::move(manifest));
}

Manifest manifest_of(const std::string& id, Assets among) {
  Node own;
  own.set("base", Node::of(kOwnRulebook));
  if (id != kOwnRulebook) {
    const Node file = parse_toml(asset_text(among, "rulebooks/" + id));
    const Node base = parse_toml(asset_text(among, fmt::format("games/bases/{}", kOwnRulebook)));
    const std::vector<std::string> starters = base["starters"].words();
    for (const char* key : {"title", "credit", "about"}) own.set(key, file[key]);
    own.set("intro", Node::of(id + "-intro"));
    own.set("order", Node::of(base["order"].number + (std::ranges::find(starters, id) - starters.begin())));
  }
  Manifest manifest(id, among, own);
  manifest.by_rulebook = true;
  if (id != kOwnRulebook) manifest.rules.push_back("rulebooks/" + id);
  return manifest;
}

}  // namespace adjutant::rulebook
