#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "imgui_ui/host.hpp"

namespace adjutant::ui {

/// Gestures since the last frame, already told apart by the host. Widgets read these, never ImGui's mouse, so a pinch,
/// a drag or a cancelled touch can never be taken for a tap.
struct Input {
  bool tapped = false;    ///< One finger or the mouse went down and up at (x, y). At most one a frame.
  bool pressed = false;   ///< It is down at (x, y), and may yet be a tap.
  bool dragging = false;  ///< A drag or pinch that began at (x, y) is under way, or a wheel turned there.
  float x = 0, y = 0;
  float drag_x = 0, drag_y = 0;  ///< How far the fingers moved.
  int stroke = 0;         ///< Numbers a drag by one finger, which is now at (zoom_x, zoom_y). 0 for any other gesture.
  bool coasting = false;  ///< The finger has left, and the drag runs on by itself.
  float wheel = 0;        ///< Pixels, positive when scrolling down.
  float zoom = 1;         ///< The pinch's change of scale, about (zoom_x, zoom_y).
  float zoom_x = 0, zoom_y = 0;
  std::string key;        ///< As KeyboardEvent.key: "a", "7", "Enter", "Escape", "Backspace". At most one a frame.
  std::string activated;  ///< The id of a twin that a screen reader or the keyboard pressed.
};

/// What the page's address asks for. Each is empty if it is not given.
struct Address {
  std::string scenario, mode, seed, story, players;
};

struct ExportedFile {
  std::string name;                  ///< Empty when there is nothing to download.
  std::string text;                  ///< Base64, if the name ends in .png.
  std::vector<std::string> battles;  ///< The ids of those that it holds.
  std::string plain;                 ///< For a page that is copied: what to paste where rich text will not go.
  bool is_link = false;
  bool is_letter = false;  ///< Of the open battle, which is played apart.
};

/// In the text of a file, the page puts the photograph's base64 in the place of this. No user's text can hold it.
inline std::string photograph_gap(const std::string& id) { return '\1' + id + '\1'; }

enum class Delivery : std::uint8_t { Downloaded, Shared, Copied };

/// The whole interface. Make it after the ImGui context; it loads its own fonts.
class App {
 public:
  explicit App(Host& host);
  ~App();
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// Called once, before the first frame, with the link's values. With no scenario it resumes the battle that was on
  /// screen when the page was last left, if any.
  void start(const Address& link);

  /// Call between ImGui::NewFrame and ImGui::Render. Input takes effect at the end of the frame, which is then busy
  /// and animating, so that the next one shows the outcome.
  PageState frame(const Input& input);

  /// While PageState::working: a slice of the computer's thought. Gives the milliseconds to wait before the next, or
  /// nothing if a frame is needed.
  std::optional<double> work();

  // Each of these needs a frame after it.
  void take_lab_part(const std::string& text);
  void take_lab_battle(std::string_view text);
  void lab_failed(std::string_view problem);
  ExportedFile export_file(std::string_view twin_id);
  /// The file last exported has left the page. A share sheet that is closed again delivers nothing.
  void delivered(Delivery how);
  void import_file(std::string_view bytes);
  /// The page has scaled it down and stored it.
  void add_photograph(const std::string& id, int width, int height);
  void edit_text(std::string_view twin_id, std::string_view text);
  /// Another tab wrote to storage.
  void storage_changed();
  /// The page was hidden or left, or is back.
  void visibility_changed(bool visible);
  /// Shows a message from the page, such as a file that could not be read.
  void notify(std::string_view message);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace adjutant::ui
