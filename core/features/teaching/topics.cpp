#include "core/features/teaching/topics.hpp"

#include "core/base/text.hpp"
#include "core/files/toml_archive.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::teaching {
namespace {

constexpr const char* kFirstChapter = "The idea";
/// A longer move or range is not drawn.
constexpr int kLongestSketch = 9;

/// "Path, Bridge" is about two things.
std::vector<std::string> names_in(const std::string& title) { return split(replaced(title, ", ", "\n"), '\n'); }

class TopicWriter {
 public:
  explicit TopicWriter(const Battle& battle)
      : info_(battle.info()), opening_(battle.scene_at(0)), reference_(battle.reference()) {
    opening_.pieces.append_range(info_.counted_groups);
    std::erase_if(opening_.pieces, [](const ScenePiece& piece) { return piece.unused; });
  }

  std::vector<Topic> topics() && {
    for (const ReferenceSection& section : reference_.sections) add_section(section);
    add_sequence();
    add_troops();
    add_ground();
    add_cards();
    for (const std::string& name : {info_.manifest->code, std::string("app")})
      add_primer(parse_toml(asset_text(info_.manifest->assets, "primers/" + name)));
    topics_.push_back(
        {.chapter = kFirstChapter, .title = info_.title, .plain = replaced(info_.briefing, "\n\n", "\n")});
    std::ranges::stable_partition(topics_, [](const Topic& topic) { return topic.chapter == kFirstChapter; });
    return std::move(topics_);
  }

 private:
  /// A line with no term goes on from the one before.
  void add_section(const ReferenceSection& section) {
    // These head a part of many a rule, and mean nothing in other sentences.
    constexpr std::string_view kNotTerms = " when first who may at whom it gives credit anything else ";
    const std::size_t first = topics_.size();
    for (const auto& [term, text] : section.lines) {
      if (!term.empty() || topics_.size() == first)
        topics_.push_back({.chapter = section.title, .title = term.empty() ? section.title : term});
      topics_.back().rule = joined({topics_.back().rule, text}, "\n");
    }
    if (!section.grid.empty())
      topics_.push_back({.chapter = section.title, .title = section.title, .grid = section.grid});
    for (Topic& topic : topics_ | std::views::drop(first)) {
      if (!is_among(kNotTerms, topic.title)) topic.terms = names_in(topic.title);
      std::erase_if(topic.terms, [&](const std::string& term) {
        return std::ranges::contains(opening_.seats, term, &SceneSeat::name);
      });
      // A rulebook's sections are its actions, which the log calls by name.
      if (info_.manifest->by_rulebook && &section != reference_.sections.data()) topic.terms.push_back(section.title);
    }
  }

  /// From the line that gives the sequence, or else from a rulebook's phases.
  void add_sequence() {
    if (reference_.sections.empty()) return;
    Topic turn{.chapter = kFirstChapter, .title = "The order of play"};
    for (const auto& [term, text] : reference_.sections.front().lines) {
      if (term == "Sequence")
        turn.steps = split(replaced(replaced(text.substr(0, text.size() - 1), ". ", "\n"), "; ", "\n"), '\n');
      if (info_.manifest->by_rulebook && !term.empty()) turn.steps.push_back(term);
    }
    topics_.push_back(std::move(turn));
  }

  /// Null if there is none.
  Topic* about(const std::string& name) {
    const auto found = std::ranges::find_if(
        topics_, [&](const Topic& topic) { return std::ranges::contains(names_in(topic.title), name); });
    return found == topics_.end() ? nullptr : &*found;
  }

  /// Beside the others of its chapter.
  Topic& add_to(const std::string& chapter, Topic topic) {
    topic.chapter = chapter;
    const auto last = std::ranges::find(topics_ | std::views::reverse, chapter, &Topic::chapter).base();
    return *topics_.insert(last == topics_.begin() ? topics_.end() : last, std::move(topic));
  }

  static ScenePiece on_parade(ScenePiece piece) {
    piece.strength = piece.full_strength;
    piece.facing = kNone;
    piece.awaited = piece.spent = piece.ordered = piece.square = false;
    piece.badges.clear();
    return piece;
  }

  [[nodiscard]] Sketch reach_of(const ScenePiece& piece, bool fires) const {
    const int cells = fires ? piece.range : piece.move;
    Sketch sketch{.cells = std::vector<Sketch::Cell>(cells + 1),
                  .from = 0,
                  .to = cells,
                  .attack = fires,
                  .caption = format_either(fires, "Fires {}", "Moves {}", cells)};
    sketch.cells.front().piece = on_parade(piece);
    if (fires) sketch.cells.back().piece = example(enemy_of(piece.side), false);
    return sketch;
  }

  void add_troops() {
    for (const ScenePiece& piece : opening_.pieces) {
      Topic* topic = about(fmt::format("{} ({})", piece.type, joined(piece.badges)));
      if (topic == nullptr) topic = about(piece.type);
      if (topic == nullptr || topic->chapter != "Troops")
        topic = &add_to("Troops", {.title = piece.type, .rule = joined(piece.facts, " "), .terms = {piece.type}});
      topic->terms.push_back(piece.name);
      if (!topic->sketches.empty()) continue;
      if (piece.move > 0 && piece.move < kLongestSketch) topic->sketches.push_back(reach_of(piece, false));
      if (piece.range > 1 && piece.range < kLongestSketch) topic->sketches.push_back(reach_of(piece, true));
      if (topic->sketches.empty()) topic->sketches.push_back({.cells = {{.piece = on_parade(piece)}}});
    }
  }

  void add_ground() {
    std::set<std::string> seen;
    for (const SceneCell& cell :
         info_.map ? std::span<const SceneCell>(info_.map->cells) : std::span<const SceneCell>()) {
      Topic* topic = seen.insert(cell.ground).second ? about(cell.ground) : nullptr;
      if (topic == nullptr) continue;
      topic->sketches.resize(1);
      topic->sketches.front().cells.push_back({.art = cell.hill && cell.art == "clear" ? "hill" : cell.art});
    }
  }

  void add_cards() {
    for (const DeckCard& each : reference_.deck) {
      Topic* topic = about(each.card.name);
      if (topic == nullptr)
        topic = &add_to("Section cards", {.title = each.card.name, .rule = each.figures, .terms = {each.card.name}});
      topic->card = each.card;
    }
  }

  /// One of a side's units, on foot or on horse if it has such.
  [[nodiscard]] std::optional<ScenePiece> example(int side, bool fast) const {
    std::vector<ScenePiece> units = opening_.pieces;
    std::erase_if(units, [&](const ScenePiece& piece) { return piece.side != side || piece.leader; });
    if (units.empty()) return std::nullopt;
    const auto kinds = [&](const ScenePiece& piece) {
      return std::ranges::count(units, piece.type, &ScenePiece::type);
    };
    return on_parade(fast ? std::ranges::max(units, {}, &ScenePiece::move) : std::ranges::max(units, {}, kinds));
  }

  [[nodiscard]] Sketch sketch_from(const Node& written) const {
    Sketch sketch{.from = static_cast<int>(written.number_or("from", kNone)),
                  .to = static_cast<int>(written.number_or("to", kNone)),
                  .attack = written["attack"].number != 0,
                  .blocked = written["blocked"].number != 0,
                  .caption = written["caption"].text};
    for (const std::string& word : written["cells"].words()) {
      const bool troops = word.starts_with("ours") || word.starts_with("theirs");
      Sketch::Cell cell{.art = troops ? "" : word};
      if (troops) cell.piece = example(word.starts_with("ours") ? 0 : 1, word.ends_with("horse"));
      if (cell.piece) cell.piece->square = word.ends_with("square");
      sketch.cells.push_back(std::move(cell));
    }
    return sketch;
  }

  /// An entry that explains a rule goes with that rule, and so is left out when the rule is not in force.
  void add_primer(const Node& primer) {
    for (const Node& entry : primer["topics"].children) {
      if (entry["armies"].number != 0 && reference_.sections.empty()) continue;
      Topic* topic = entry.find("rule") != nullptr ? about(entry["rule"].text)
                                                   : &add_to(primer["chapter"].text, {.title = entry["title"].text});
      if (topic == nullptr) continue;
      topic->plain = entry["plain"].text;
      topic->terms.append_range(entry["terms"].words());
      for (const Node& sketch : entry["sketches"].children) topic->sketches.push_back(sketch_from(sketch));
      for (const Node& tile : entry["tiles"].children) {
        topic->tiles.push_back(
            {static_cast<int>(tile.children.at(0).number), static_cast<int>(tile.children.at(1).number)});
      }
      if (entry["shows"].text == "die") topic->dice = reference_.die;
      const auto card =
          std::ranges::find(reference_.deck, entry["shows"].text, [](const DeckCard& each) { return each.card.name; });
      if (card != reference_.deck.end()) topic->card = card->card;
    }
  }

  const BattleInfo& info_;
  Scene opening_;
  Reference reference_;
  std::vector<Topic> topics_;
};

}  // namespace

std::vector<Topic> topics_of(const Battle& battle) { return TopicWriter(battle).topics(); }

}  // namespace adjutant::teaching
