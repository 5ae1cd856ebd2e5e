#include "web/browser_host.hpp"

#include <emscripten.h>

#include <ctime>
#include <utility>

#include "web/fonts.hpp"

namespace adjutant::web {
namespace {

std::string_view font_path(ui::Typeface face) {
  switch (face) {
    case ui::Typeface::Sans:
      return "sans.ttf";
    case ui::Typeface::SansBold:
      return "sans-bold.ttf";
    case ui::Typeface::Serif:
      return "serif.ttf";
  }
  std::unreachable();
}

}  // namespace

BrowserStorage::BrowserStorage(emscripten::val store) : store_(std::move(store)) {}

std::optional<std::string> BrowserStorage::read(const std::string& key) const {
  const auto value = store_.call<emscripten::val>("read", key);
  if (value.isNull()) return std::nullopt;
  return value.as<std::string>();
}

bool BrowserStorage::write(const std::string& key, const std::string& value) {
  return store_.call<bool>("write", key, value);
}

void BrowserStorage::erase(const std::string& key) { store_.call<void>("erase", key); }

std::vector<std::string> BrowserStorage::keys() const {
  return emscripten::vecFromJSArray<std::string>(store_.call<emscripten::val>("keys"));
}

BrowserHost::BrowserHost(emscripten::val host, Canvas& canvas)
    : host_(std::move(host)), storage_(host_["storage"]), canvas_(canvas) {}

std::vector<std::span<const unsigned char>> BrowserHost::font_files(ui::Typeface face) const {
  std::vector<std::span<const unsigned char>> files;
  for (const Asset& font : fonts()) {
    if (font.path != font_path(face)) continue;
    files.emplace_back(reinterpret_cast<const unsigned char*>(font.text.data()), font.text.size());
  }
  return files;
}

float BrowserHost::measure_text(std::string_view text, ui::Typeface face, float size) const {
  return host_.call<float>("measureText", std::string(text), static_cast<int>(face), size);
}

ui::DrawnText BrowserHost::draw_text(std::string_view text, ui::Typeface face, float size, std::uint32_t rgb) const {
  const auto drawn = host_.call<emscripten::val>("drawText", std::string(text), static_cast<int>(face), size, rgb);
  return {drawn["width"].as<int>(), drawn["height"].as<int>(), drawn["left"].as<int>(), drawn["top"].as<int>(),
          emscripten::convertJSArrayToNumberVector<unsigned char>(drawn["rgba"])};
}

std::int64_t BrowserHost::now() const { return std::time(nullptr); }

double BrowserHost::milliseconds() const { return emscripten_get_now(); }

void BrowserHost::start_lab(const std::string& run, int seeds) { host_["lab"].call<void>("start", run, seeds); }

void BrowserHost::replay_in_lab(const std::string& run, int set) { host_["lab"].call<void>("replay", run, set); }

void BrowserHost::stop_lab() { host_["lab"].call<void>("stop"); }

std::uint32_t BrowserHost::random() { return host_.call<std::uint32_t>("random"); }

std::string BrowserHost::address() const { return host_.call<std::string>("address"); }

bool BrowserHost::prefers_dark() const { return host_.call<bool>("prefersDark"); }

bool BrowserHost::prefers_reduced_motion() const { return host_.call<bool>("prefersReducedMotion"); }

bool BrowserHost::works_offline() const { return host_.call<bool>("worksOffline"); }

bool BrowserHost::ready_offline() const { return host_.call<bool>("readyOffline"); }

bool BrowserHost::is_installed() const { return host_.call<bool>("isInstalled"); }

bool BrowserHost::erases_storage() const { return host_.call<bool>("erasesStorage"); }

bool BrowserHost::can_share() const { return host_.call<bool>("canShare"); }

bool BrowserHost::can_speak() const { return host_.call<bool>("canSpeak"); }

void BrowserHost::speak(const std::string& words) { host_.call<void>("speak", words); }

void BrowserHost::play(ui::Sound sound) { host_.call<void>("play", static_cast<int>(sound)); }

std::string BrowserHost::picture_of(ui::PictureSize size, ui::PictureFormat format, const std::function<void()>& draw) {
  const std::vector<unsigned char> pixels = canvas_.pixels_of(size, draw);
  return host_.call<std::string>("encodePicture",
                                 emscripten::val(emscripten::typed_memory_view(pixels.size(), pixels.data())),
                                 static_cast<int>(static_cast<float>(size.width) * size.density),
                                 std::string(format == ui::PictureFormat::Png ? "image/png" : "image/jpeg"));
}

bool BrowserHost::has_photograph(const std::string& id) const { return host_.call<bool>("hasPhotograph", id); }

void BrowserHost::keep_photographs(const std::vector<std::string>& ids) {
  host_.call<void>("keepPhotographs", emscripten::val::array(ids));
}

}  // namespace adjutant::web
