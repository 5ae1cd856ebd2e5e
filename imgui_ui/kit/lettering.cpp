#include "imgui_ui/kit/lettering.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cfloat>

#include "core/base/text.hpp"

namespace adjutant::ui {
namespace {

constexpr float kCapHeight = 0.7F;
constexpr float kSlack = 0.5F;  ///< Text measured to fit must not be cut short by rounding.

constexpr std::string_view kMarkPrefix = "\xF4\x80";
constexpr std::size_t kMarkBytes = 4;
constexpr float kPictureSize = 1.12F;  ///< Times the size of the text.

ImFont* load_face(const Host& host, Typeface typeface) {
  ImFont* font = nullptr;
  for (const std::span<const unsigned char> file : host.font_files(typeface)) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = font != nullptr;
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): ImGui only reads data that it does not own.
    auto* data = const_cast<unsigned char*>(file.data());
    font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(data, static_cast<int>(file.size()), 0, &config);
  }
  return font;
}

float aligned_left(Rect area, float text_width, Align align) {
  if (align == Align::Left) {
    return area.x;
  }
  return area.x + (area.width - text_width) / (align == Align::Centre ? 2.F : 1.F);
}

}  // namespace

std::string TextMarks::letter_for(int mark) {
  return fmt::format("{}{}{}", kMarkPrefix, static_cast<char>(0x80 + mark / 64), static_cast<char>(0x80 + mark % 64));
}

Lettering::Lettering(const Host& host, Canvas& canvas) : canvas_(canvas), system_(host, canvas) {
  for (const Typeface typeface : {Typeface::Sans, Typeface::SansBold, Typeface::Serif}) {
    faces_.at(static_cast<std::size_t>(typeface)).font = load_face(host, typeface);
  }
}

const Lettering::Face& Lettering::face(const TextStyle& style) const {
  Face& found = faces_.at(static_cast<std::size_t>(style.face));
  // ImGui tells only its current font how dense the screen is.
  found.font->CurrentRasterizerDensity = ImGui::GetIO().DisplayFramebufferScale.x;
  if (found.cap_middle == 0) {
    constexpr float kSample = 128;
    const ImFontGlyph* capital = found.font->GetFontBaked(kSample)->FindGlyph('H');
    found.scale = kCapHeight * kSample / (capital->Y1 - capital->Y0);
    found.cap_middle = (capital->Y0 + capital->Y1) / 2 / kSample;
  }
  return found;
}

float Lettering::font_size(const TextStyle& style) const {
  return std::max(std::round(style.size * face(style).scale), 1.F);
}

void Lettering::add_marks(std::string_view& text, TextStyle& style) const {
  if (const Marking wanted = std::exchange(style.marking, Marking::None); wanted != Marking::None && marks_.add) {
    text = marks_.add(text, wanted);
  }
}

void Lettering::draw_mark(Vec left_middle, int mark, std::string_view following, const TextStyle& style) {
  if (mark != TextMarks::kUnderline) {
    if (marks_.draw) {
      marks_.draw(mark, left_middle + Vec{style.size * (kPictureSize / 2 + 0.04F), 0}, style.size * kPictureSize);
    }
    return;
  }
  constexpr float kPitch = 3;
  const float length = width(following.substr(0, following.find_first_of(" ,.:;)")), style);
  for (int dot = 0; real(dot) * kPitch < length; ++dot) {
    canvas_.fill({left_middle.x + real(dot) * kPitch, left_middle.y + style.size * 0.55F, 1, 1},
                 style.colour.faded(0.7F));
  }
}

bool Lettering::lacks(std::string_view text, const TextStyle& style) const {
  for (std::size_t at = 0; at < text.size();) {
    unsigned letter = static_cast<unsigned char>(text[at]);
    at += letter < 0x80 ? 1 : ImTextCharFromUtf8(&letter, &text[at], std::to_address(text.end()));
    if (letter >= 0x80 &&
        (letter >= IM_UNICODE_CODEPOINT_INVALID || !face(style).font->IsGlyphInFont(static_cast<ImWchar>(letter)))) {
      return true;
    }
  }
  return false;
}

Lettering::Run Lettering::first_run(std::string_view text, const TextStyle& style) const {
  if (text.starts_with(kMarkPrefix) && text.size() >= kMarkBytes) {
    const auto digit = [&](std::size_t place) { return static_cast<unsigned char>(text[place]) % 64; };
    return {.text = text.substr(0, kMarkBytes), .mark = digit(2) * 64 + digit(3)};
  }
  text = text.substr(0, text.find(kMarkPrefix, 1));
  if (!lacks(text, style)) {
    return {text};
  }
  const auto word_end = [&](std::size_t from) { return std::min(text.find(' ', from + 1), text.size()); };
  std::size_t end = word_end(0);
  const bool lacking = lacks(text.substr(0, end), style);
  while (end < text.size() && lacks(text.substr(end, word_end(end) - end), style) == lacking) {
    end = word_end(end);
  }
  // A space that began a run from right to left would be drawn at its far end.
  if (lacking && text.starts_with(' ')) {
    return {text.substr(0, 1)};
  }
  return {text.substr(0, end), lacking};
}

float Lettering::width(const Run& run, const TextStyle& style) const {
  if (run.mark) {
    return run.mark == TextMarks::kUnderline ? 0 : std::round(style.size * (kPictureSize + 0.28F));
  }
  if (run.lacking) {
    return system_.width(run.text, style.face, style.size);
  }
  return face(style)
      .font
      ->CalcTextSizeA(font_size(style), FLT_MAX, 0, std::to_address(run.text.begin()), std::to_address(run.text.end()))
      .x;
}

float Lettering::width(std::string_view text, TextStyle style) const {
  add_marks(text, style);
  float total = 0;
  while (!text.empty()) {
    const Run run = first_run(text, style);
    total += width(run, style);
    text.remove_prefix(run.text.size());
  }
  return total;
}

std::string Lettering::with_both_ends(std::string_view text, const TextStyle& style, float room) const {
  if (width(text, style) <= room + kSlack) {
    return std::string(text);
  }
  std::string_view ending = text;
  while (width(ending, style) > room / 2) {
    ending.remove_prefix(first_letter(ending).size());
  }
  return shortened(text, style, room - width(ending, style)).append(ending);
}

float Lettering::height(std::string_view text, TextStyle style, float wrap_width) const {
  add_marks(text, style);
  return real(wrap(text, style, wrap_width).size()) * style.line_height();
}

TextStyle Lettering::shrunk(std::string_view text, TextStyle style, float room, float smallest) const {
  while (style.size > smallest && width(text, style) > room) {
    style.size -= 1;
  }
  return style;
}

std::vector<std::string_view> Lettering::wrap(std::string_view text, const TextStyle& style, float room) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = 0;
    float used = 0;
    while (end < text.size() && text[end] != '\n') {
      const std::size_t word_end = std::min(text.find_first_of(" \n", end + 1), text.size());
      used += width(text.substr(end, word_end - end), style);
      if (end > 0 && used > room + kSlack) {
        break;
      }
      end = word_end;
    }
    // A word that is too wide even alone may part at a hyphen.
    const std::size_t hyphen = text.substr(0, end).find('-', 1);
    const bool parts = hyphen != std::string::npos && width(text.substr(0, end), style) > room + kSlack;
    lines.push_back(text.substr(0, parts ? hyphen + 1 : end));
    text.remove_prefix(std::min((parts ? hyphen : end) + 1, text.size()));
  }
  return lines;
}

std::vector<std::string_view> Lettering::wrap_evenly(std::string_view text, const TextStyle& style, float room) const {
  std::vector<std::string_view> lines = wrap(text, style, room);
  // Longer texts, and those with line breaks of their own, look better at their full width.
  if (lines.size() > 3 || text.contains('\n')) {
    return lines;
  }
  for (int step = 0; step < 8 && lines.size() > 1 && width(lines.back(), style) < room / 3; ++step) {
    room *= 0.93F;
    std::vector<std::string_view> narrower = wrap(text, style, room);
    if (narrower.size() != lines.size()) {
      break;
    }
    lines = std::move(narrower);
  }
  return lines;
}

std::string Lettering::shortened(std::string_view text, const TextStyle& style, float room) const {
  if (width(text, style) <= room + kSlack) {
    return std::string(text);
  }
  room -= width("…", style);
  std::size_t end = 0;
  while (end < text.size()) {
    const std::size_t next = end + first_letter(text.substr(end)).size();
    room -= width(text.substr(end, next - end), style);
    if (room < 0) {
      break;
    }
    end = next;
  }
  return std::string(text.substr(0, end)) + "…";
}

void Lettering::draw(Vec left_middle, std::string_view text, const TextStyle& style) {
  const float size = font_size(style);
  while (!text.empty()) {
    const Run run = first_run(text, style);
    text.remove_prefix(run.text.size());
    if (run.mark) {
      draw_mark(left_middle, *run.mark, text, style);
    } else if (run.lacking) {
      system_.draw(left_middle + Vec{0, style.size * kCapHeight / 2}, run.text, style.face, style.size, style.colour);
    } else {
      const ImVec2 corner{std::round(left_middle.x), std::round(left_middle.y - size * face(style).cap_middle)};
      canvas_.draw_list().AddText(face(style).font, size, corner, packed(style.colour),
                                  std::to_address(run.text.begin()), std::to_address(run.text.end()));
    }
    left_middle.x += text.empty() ? 0 : width(run, style);
  }
}

void Lettering::line(Rect area, std::string_view text, TextStyle style) {
  add_marks(text, style);
  const std::string shown = shortened(text.substr(0, text.find('\n')), style, area.width);
  draw({aligned_left(area, width(shown, style), style.align), area.centre().y}, shown, style);
}

void Lettering::centred(Vec centre, std::string_view text, const TextStyle& style) {
  draw({centre.x - width(text, style) / 2, centre.y}, text, style);
}

float Lettering::paragraph(Rect area, std::string_view text, TextStyle style) {
  add_marks(text, style);
  const float top = area.y;
  const float step = style.line_height();
  for (const std::string_view words : wrap_evenly(text, style, area.width)) {
    if (area.height + kSlack < step) {
      break;
    }
    const Rect strip = area.cut_top(step);
    const bool last = area.height + kSlack < step;
    line(strip, last ? text.substr(static_cast<std::size_t>(words.data() - text.data())) : words, style);
  }
  return area.y - top;
}

float Lettering::capitals(Rect area, std::string_view text, const TextStyle& style) {
  // Letters drawn one by one would not join, or run the right way.
  if (lacks(text, style)) {
    line(area, upper_case(text), style);
    return std::min(width(upper_case(text), style), area.width);
  }
  const float spacing = style.size * 0.12F;
  std::vector<std::string> letters;
  float total = -spacing;
  for (; !text.empty(); text.remove_prefix(first_letter(text).size())) {
    std::string letter = upper_case(first_letter(text));
    const float advance = std::round(width(letter, style) + spacing);
    if (total + advance > area.width) {
      break;
    }
    total += advance;
    letters.push_back(std::move(letter));
  }
  float x = std::round(aligned_left(area, total, style.align));
  for (const std::string& letter : letters) {
    draw({x, area.centre().y}, letter, style);
    x += std::round(width(letter, style) + spacing);
  }
  return total;
}

}  // namespace adjutant::ui
