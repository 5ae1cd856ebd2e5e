#include "core/features/assessor/pages/article.hpp"

#include "core/engine/opening.hpp"
#include "core/features/assessor/pages/markup.hpp"
#include "core/features/assessor/story.hpp"

namespace adjutant::assessor {
namespace {

class ArticleWriter {
 public:
  ArticleWriter(const Battle& battle, Article& article)
      : battle_(battle), record_(article.record), assessment_(article.assessment), blocks_(article.blocks) {}

  void write(const Notebook& notebook) {
    const std::string& briefing = record_.info.briefing;
    add(Kind::Quote, briefing.substr(0, briefing.find("\n\n")));
    add_map(opening_scene(), "The armies as they began.");
    add_story(notebook);
    add_map(record_.scene, record_.scene.over ? "The field at the end." : "The field at the halt.");
    add_turning_points();

    add(Kind::Heading, "The verdict");
    add(Kind::Verdict, assessment_.verdict.headline);
    for (const std::string& reason : assessment_.verdict.reasons) add(Kind::Paragraph, reason);
    add_both_sides("Mentioned in dispatches", &ArticleWriter::add_mentions);
    add_both_sides("The dice", &ArticleWriter::add_luck);
    add(Kind::Note, "The normal range is what the same rolls give in about 19 battles out of 20.");
    add_both_sides(fmt::format("Losses, in {}", record_.history.measures.strength.many), &ArticleWriter::add_losses);
    add_reckoning();
  }

 private:
  using Kind = Block::Kind;

  void add(Kind kind, const std::string& text) {
    if (!text.empty()) blocks_.push_back({kind, text});
  }

  void add_side_heading(int side) {
    const SceneSide& shown = record_.scene.sides[side];
    blocks_.push_back({.kind = Kind::Subheading, .text = shown.name, .colour = shown.colour});
  }

  /// Each unit is keyed under the first map that shows it.
  void add_map(Scene scene, const std::string& caption) {
    if (!record_.info.map || !has_positions(scene)) return;
    std::vector<std::string> fresh;
    for (const ScenePiece& piece : scene.pieces) {
      const std::string entry = fmt::format("{}:\u00A0{}", piece.number, piece.name);
      if (piece.cell != kNone && keyed_.insert(entry).second) fresh.push_back(entry);
    }
    blocks_.push_back({.kind = Kind::Map,
                       .text = caption,
                       .lead = joined(fresh, " · "),
                       .scene = std::make_shared<const Scene>(std::move(scene))});
  }

  /// A battle at a table has no positions, but its scenario may say where the figures began.
  [[nodiscard]] Scene opening_scene() const {
    Scene scene = battle_.scene_at(record_.first_chapter());
    if (!has_positions(scene)) scene.pieces = opening_pieces(record_.info, scene);
    return scene;
  }

  [[nodiscard]] std::string turn_name(int turn) const {
    return fmt::format("{} {}", capitalised(record_.history.measures.turn.one), std::max(turn, 1));
  }

  void add_story(const Notebook& notebook) {
    constexpr std::array kKinds{Kind::Subheading, Kind::Note, Kind::Prose, Kind::Remark};
    add(Kind::Heading, "The battle");
    for (const StoryPart& part : story_of(assessment_.narrative, notebook)) {
      if (part.note != kNone && !notebook.notes[part.note].photograph.empty()) {
        blocks_.push_back({.kind = Kind::Photograph,
                           .text = joined({turn_name(part.turn), replaced(part.text, "\n", " ")}, ": "),
                           .photograph = notebook.notes[part.note].photograph});
        continue;
      }
      for (const std::string& line : split(part.text, '\n')) add(kKinds[std::to_underlying(part.kind)], line);
    }
  }

  void add_turning_points() {
    const std::vector<TurningPoint>& points = assessment_.turning_points;
    add(Kind::Heading, points.empty() ? "The score" : "Turning points");
    add(Kind::Chart, "How far each side had come towards its aim.");
    // The map goes with the one nearest to the middle, which differs most from the other two maps.
    const auto mapped = std::ranges::min_element(
        points, {}, [&](const TurningPoint& point) { return std::abs(2 * point.chapter - record_.chapters()); });
    for (char letter = 'A'; const TurningPoint& point : points) {
      add(Kind::Subheading, fmt::format("{}. {}", letter++, point.title));
      add(Kind::Note, turn_name(point.turn));
      add(Kind::Prose, point.text);
      if (&point != &*mapped) continue;
      const bool last = point.chapter + 1 == record_.chapters();
      add_map(battle_.scene_at(last ? point.chapter : point.chapter + 1),
              format_either(last, "The field before {} {}.", "The field after {} {}.",
                            record_.history.measures.turn.one, point.turn));
    }
  }

  void add_mentions(int side) {
    const std::vector<Mention>& mentions = assessment_.armies[side].mentions;
    for (const Mention& mention : mentions) blocks_.push_back({.text = mention.reason, .lead = mention.name + "."});
    add(Kind::Paragraph, mentions.empty() ? "None." : "");
  }

  void add_luck(int side) {
    const std::vector<Fortune>& luck = assessment_.armies[side].luck;
    for (const Fortune& fortune : luck) add(Kind::Paragraph, fortune.text);
    add(Kind::Paragraph, luck.empty() ? "No dice to judge." : "");
  }

  void add_losses(int side) {
    const Army& army = assessment_.armies[side];
    blocks_.push_back({.kind = Kind::Table, .rows = loss_table(army)});
    add(Kind::Note, joined({leaders_line(record_, army, side), army.straggler_rule}, " "));
  }

  void add_both_sides(const std::string& heading, void (ArticleWriter::*add_side)(int)) {
    add(Kind::Heading, heading);
    for (int side = 0; side < kSides; ++side) {
      blocks_.push_back({side == 0 ? Kind::FirstSide : Kind::SecondSide});
      add_side_heading(side);
      (this->*add_side)(side);
    }
    blocks_.push_back({Kind::EndOfSides});
  }

  void add_reckoning() {
    bool headed = false;
    for (int side = 0; side < kSides; ++side) {
      const History::Reckoning& reckoned = record_.history.reckonings[side];
      if (reckoned.tables.empty() && reckoned.honours.empty()) continue;
      add(Kind::Heading, std::exchange(headed, true) ? "" : "The books");
      add_side_heading(side);
      for (const History::Reckoning::Table& each : reckoned.tables)
        blocks_.push_back({.kind = Kind::Table, .rows = reckoning_table(each)});
      for (const std::string& honour : reckoned.honours) add(Kind::Paragraph, honour);
    }
  }

  const Battle& battle_;
  const Record& record_;
  const Assessment& assessment_;
  std::vector<Block>& blocks_;
  std::set<std::string> keyed_;
};

}  // namespace

Article article_of(const Battle& battle, const std::string& name, const Notebook& notebook) {
  Article article{.title = name, .record = record_of(battle)};
  article.particulars = particulars(article.record, name);
  article.assessment = assess(article.record);
  ArticleWriter(battle, article).write(notebook);
  return article;
}

}  // namespace adjutant::assessor
