#include "core/engine/manifest.hpp"

#include "core/files/toml_archive.hpp"

namespace adjutant {

Manifest::Manifest(std::string game, Assets among)
    : Manifest(game, among, parse_toml(asset_text(among, "games/" + game))) {}

Manifest::Manifest(std::string game, Assets among, const Node& own) : id(std::move(game)), assets(among) {
  constexpr int kMost = 100;

  Node file = parse_toml(asset_text(assets, "games/bases/every-game"));
  overlay_document(file, parse_toml(asset_text(assets, "games/bases/" + own["base"].text)));
  overlay_document(file, own);
  for (const char* table : {"words", "undo", "story"}) phrases_.set(table, file[table]);
  const std::vector<Node>& simpler = file["story"]["simpler"].children;
  simple_words = {collected(simpler, &Node::key), collected(simpler, &Node::text)};
  for (const char* key : {"words", "undo", "story", "base", "starters"}) file.erase(key);
  read_toml(write_toml(file), [&](Archive& archive) {
    archive.text("code", code);
    archive.number("order", order, 0, kMost);
    archive.text("title", title);
    archive.text("short_title", short_title);
    archive.text("credit", credit, Archive::kMaxProse);
    archive.text("about", about, Archive::kMaxProse);
    archive.words("rules", rules, kMost);
    archive.text("intro", intro);
    archive.words("luck", luck, kMost);
    archive.text("odds", odds, Archive::kMaxProse);
    archive.number("benchmark_effort", benchmark_effort, 0, kMost);
    archive.record("ways", [&] {
      archive.flag("map", ways.map);
      archive.flag("table", ways.table);
      archive.flag("real_dice", ways.real_dice);
      archive.flag("real_cards", ways.real_cards);
      archive.flag("secret_hands", ways.secret_hands);
    });
  });
  require(!title.empty() && !credit.empty(), R"(The game "{}" needs a title and a credit.)", id);
  for (std::string& stem : rules) stem.insert(0, "rules/");
  if (short_title.empty()) short_title = title;
}

const std::string& Manifest::phrase(std::string_view table, std::string_view key, bool story) const {
  const Node* told = story ? phrases_["story"][table].find(key) : nullptr;
  return (told != nullptr ? *told : phrases_[table][key]).text;
}

}  // namespace adjutant
