#pragma once

// What the interface needs from the page around it. web/ implements it. All lengths are CSS pixels.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/saves/storage.hpp"

namespace adjutant::ui {

/// The transparent DOM element that stands over one visible control or text.
struct Twin {
  enum class Role : std::uint8_t {
    Button,
    Radio,
    Heading,
    Text,
    Alert,
    Photograph,  ///< The page shows the one whose id is `value`.
    // Browsers allow these only inside a gesture, so they are real DOM controls that take their own taps.
    ExportButton,  ///< Downloads App::export_file(id).
    ShareButton,   ///< Hands the same to the system's share sheet.
    CopyButton,    ///< Puts its text on the clipboard.
    ImportButton,  ///< Opens the picker, then calls App::import_file.
    CameraButton,  ///< Opens the camera, then calls App::add_photograph.
    AlbumButton,   ///< The same with a picture that the device has.
    TextField,     ///< A visible input that starts as `value`, and calls App::edit_text on every change.
    TextArea,      ///< The same, of several lines.
    CodeArea,      ///< The same, with lines that do not wrap, and one that may be marked.
  };

  std::string id;  ///< Unique in a frame, and the same from frame to frame.
  Role role = Role::Button;
  std::string name;
  std::string value;
  std::string key;                            ///< Typed in place of a tap: data-key.
  float x = 0, y = 0, width = 0, height = 0;  ///< The visible part; a tap at its centre must reach the control.
  bool answer = false;                        ///< It leads towards an answer: data-answer.
  bool checked = false;
  bool disabled = false;
  int marked_line = 0;  ///< From 1.
  int reveals = 0;      ///< When it goes up, that line is scrolled into view.
  float whole_top = 0;  ///< From `y`, for a photograph that is partly out of sight.
  float whole_height = 0;

  bool operator==(const Twin&) const = default;
};

/// What the page mirrors after each frame.
struct PageState {
  std::vector<Twin> twins;  ///< In reading order.
  std::string question;     ///< #question
  int answers = 0;          ///< data-answers
  bool busy = false;        ///< data-busy
  bool working = false;     ///< data-busy too: call App::work, and draw no frame for it.
  double thought_ms = 0;    ///< data-thought: by the computer, since the battle was opened.
  bool over = false;        ///< data-over
  bool in_battle = false;   ///< Hold a wake lock.
  bool unsaved = false;     ///< data-unsaved: leaving the page would lose something.
  bool dark = false;        ///< The theme in use, for the page's own colours.
  bool animating = false;   ///< Draw another frame even without input.
  /// This frame only finds what a tap hits, so its picture is not shown. Another follows at once.
  bool unseen = false;
};

enum class Typeface : std::uint8_t { Sans, SansBold, Serif };

/// Text as the browser has drawn it, with its own fonts.
struct DrawnText {
  int width = 0;
  int height = 0;
  int left = 0;  ///< From the picture's corner to the start of the baseline.
  int top = 0;
  std::vector<unsigned char> rgba;
};

enum class Sound : std::uint8_t { Drum, DrumRoll, Musketry, Guns, Arrows, Charge, Victory };

struct PictureSize {
  int width = 0;
  int height = 0;
  float density = 1;  ///< The picture's pixels to one of those.
};

enum class PictureFormat : std::uint8_t { Png, Jpeg };

class Host {
 public:
  virtual ~Host() = default;

  virtual Storage& storage() = 0;
  /// TrueType files that together cover one face, to be merged in order. They outlive the app.
  [[nodiscard]] virtual std::vector<std::span<const unsigned char>> font_files(Typeface face) const = 0;
  // For what our fonts lack. `size` is the font's, in the pixels of the result.
  [[nodiscard]] virtual float measure_text(std::string_view text, Typeface face, float size) const = 0;
  [[nodiscard]] virtual DrawnText draw_text(std::string_view text, Typeface face, float size,
                                            std::uint32_t rgb) const = 0;

  /// Seconds since 1970.
  [[nodiscard]] virtual std::int64_t now() const = 0;
  /// For pacing. It never goes back.
  [[nodiscard]] virtual double milliseconds() const = 0;
  /// Workers play the seeds from 1 of a run in lab::write_run's form. Its parts come to App::take_lab_part.
  virtual void start_lab(const std::string& run, int seeds) = 0;
  /// A worker plays the run's one trial again. The battle comes to App::take_lab_battle.
  virtual void replay_in_lab(const std::string& run, int set) = 0;
  virtual void stop_lab() = 0;
  /// Nobody can guess it.
  virtual std::uint32_t random() = 0;
  /// The page's, with nothing after its path.
  [[nodiscard]] virtual std::string address() const = 0;
  [[nodiscard]] virtual bool prefers_dark() const = 0;
  [[nodiscard]] virtual bool prefers_reduced_motion() const = 0;
  /// Not over plain HTTP, which has no service worker.
  [[nodiscard]] virtual bool works_offline() const = 0;
  /// This copy is known to hold the whole program.
  [[nodiscard]] virtual bool ready_offline() const = 0;
  /// On a home screen, and not in a tab.
  [[nodiscard]] virtual bool is_installed() const = 0;
  /// The browser will erase it if the page is not visited for a while.
  [[nodiscard]] virtual bool erases_storage() const = 0;
  [[nodiscard]] virtual bool can_share() const = 0;
  [[nodiscard]] virtual bool can_speak() const = 0;
  /// Cuts short whatever is being said.
  virtual void speak(const std::string& words) = 0;
  virtual void play(Sound sound) = 0;

  /// Outside a frame: what `draw` draws in a frame of its own, in base64.
  virtual std::string picture_of(PictureSize size, PictureFormat format, const std::function<void()>& draw) = 0;
  [[nodiscard]] virtual bool has_photograph(const std::string& id) const = 0;
  /// Of those that came in the last file, these are stored. Any other that is stored is erased after a week.
  virtual void keep_photographs(const std::vector<std::string>& ids) = 0;
};

}  // namespace adjutant::ui
