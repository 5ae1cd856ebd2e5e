#pragma once

#include <emscripten/val.h>

#include "imgui_ui/host.hpp"
#include "web/canvas.hpp"

namespace adjutant::web {

/// Local storage, through shell/js/storage.js.
class BrowserStorage final : public Storage {
 public:
  explicit BrowserStorage(emscripten::val store);

  [[nodiscard]] std::optional<std::string> read(const std::string& key) const override;
  [[nodiscard]] bool write(const std::string& key, const std::string& value) override;
  void erase(const std::string& key) override;
  [[nodiscard]] std::vector<std::string> keys() const override;

 private:
  emscripten::val store_;
};

/// Forwards to the `Host` object of shell/js/adjutant_web.d.ts.
class BrowserHost final : public ui::Host {
 public:
  BrowserHost(emscripten::val host, Canvas& canvas);

  Storage& storage() override { return storage_; }
  [[nodiscard]] std::vector<std::span<const unsigned char>> font_files(ui::Typeface face) const override;
  [[nodiscard]] float measure_text(std::string_view text, ui::Typeface face, float size) const override;
  [[nodiscard]] ui::DrawnText draw_text(std::string_view text, ui::Typeface face, float size,
                                        std::uint32_t rgb) const override;
  [[nodiscard]] std::int64_t now() const override;
  [[nodiscard]] double milliseconds() const override;
  void start_lab(const std::string& run, int seeds) override;
  void replay_in_lab(const std::string& run, int set) override;
  void stop_lab() override;
  std::uint32_t random() override;
  [[nodiscard]] std::string address() const override;
  [[nodiscard]] bool prefers_dark() const override;
  [[nodiscard]] bool prefers_reduced_motion() const override;
  [[nodiscard]] bool works_offline() const override;
  [[nodiscard]] bool ready_offline() const override;
  [[nodiscard]] bool is_installed() const override;
  [[nodiscard]] bool erases_storage() const override;
  [[nodiscard]] bool can_share() const override;
  [[nodiscard]] bool can_speak() const override;
  void speak(const std::string& words) override;
  void play(ui::Sound sound) override;
  std::string picture_of(ui::PictureSize size, ui::PictureFormat format, const std::function<void()>& draw) override;
  [[nodiscard]] bool has_photograph(const std::string& id) const override;
  void keep_photographs(const std::vector<std::string>& ids) override;

 private:
  emscripten::val host_;
  BrowserStorage storage_;
  Canvas& canvas_;
};

}  // namespace adjutant::web
