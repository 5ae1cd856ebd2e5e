#include "core/features/assessor/pages/markup.hpp"
#include "core/features/assessor/phrases.hpp"

namespace adjutant::assessor {
namespace {

constexpr int kWidth = 560;
constexpr int kHeight = 200;

int x_of(const Record& record, int chapter) { return kWidth * chapter / std::max(record.chapters(), 1); }

/// The second side's runs a little lower, so that a level score shows both.
std::string score_line(const Record& record, int side) {
  std::string data;
  for (int chapter = 0; chapter <= record.chapters(); ++chapter) {
    const int y = kHeight - kHeight * percent(record.standing_at(chapter)[side]) / 100 + 2 * side - 1;
    data += fmt::format("{}{} {}", chapter == 0 ? "M" : "L", x_of(record, chapter), y);
  }
  const std::string colour = css_colour(record.scene.sides[side].colour);
  const std::string pen = fmt::format("fill='none' stroke-width='3' stroke-linejoin='round' stroke='{}'{}", colour,
                                      side == 0 ? "" : " stroke-dasharray='8 3'");
  const int key = kHeight + 46 + 20 * side;
  return svg_path(fmt::format("{}M0 {}h30", data, key - 5), pen) +
         svg_text(38, key,
                  fmt::format("{}: {}", record.scene.sides[side].name,
                              progress_words(record, record.history.standing, side)),
                  fmt::format("text-anchor='start' fill='{}'", colour));
}

std::string axes(const Record& record) {
  constexpr int kMostLabels = 10;
  std::string markup;
  for (int share = 0; share <= 100; share += 25) {
    const int y = kHeight - kHeight * share / 100;
    markup += svg_path(fmt::format("M0 {}h{}", y, kWidth), "stroke='#d9cca9'");
    markup += svg_text(-8, y + 4, fmt::format("{}%", share), "text-anchor='end'");
  }
  int step = 1;
  for (int round = 0; record.chapters() > step * kMostLabels; ++round) step = round % 3 == 1 ? step * 5 / 2 : step * 2;
  for (int chapter = 0; chapter < record.chapters(); ++chapter) {
    const int turn = record.history.turns[chapter].number;
    if (turn > 0 && turn % step == 0)
      markup += svg_text(x_of(record, chapter + 1), kHeight + 20, fmt::to_string(turn), "");
  }
  return markup +
         svg_text(kWidth, kHeight + 40, fmt::format("After {}", record.history.measures.turn.one), "text-anchor='end'");
}

}  // namespace

std::string svg_path(std::string_view data, std::string_view style) {
  return data.empty() ? "" : fmt::format("<path d='{}' {}/>\n", data, style);
}

std::string svg_text(int x, int y, std::string_view text, std::string_view style) {
  return element(fmt::format("text x='{}' y='{}' {}", x, y, style), text);
}

std::string svg(int left, int top, int width, int height, std::string_view description, std::string_view content) {
  return around(fmt::format("svg viewBox='{} {} {} {}' role='img' text-anchor='middle' aria-label='{}'", left, top,
                            width, height, escaped(description)),
                content);
}

std::string score_chart(const Record& record, const std::vector<TurningPoint>& points) {
  std::string markup = axes(record);
  for (char letter = 'A'; const TurningPoint& point : points) {
    const int x = x_of(record, point.chapter + 1);
    markup += svg_path(fmt::format("M{} -6V{}", x, kHeight), "stroke='#d0921a' stroke-dasharray='2 3'");
    markup += svg_text(x, -10, std::string(1, letter++), "font-weight='700'");
  }
  markup += score_line(record, 0) + score_line(record, 1);
  return svg(-48, -26, kWidth + 66, kHeight + 100, "A chart of the score",
             around("g font-size='13' fill='#685943'", markup));
}

}  // namespace adjutant::assessor
