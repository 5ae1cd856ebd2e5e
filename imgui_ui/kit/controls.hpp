#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "imgui_ui/app.hpp"
#include "imgui_ui/kit/canvas.hpp"

namespace adjutant::ui {

using Action = std::function<void()>;

inline constexpr float kSmallestControl = 44;

struct Control {
  std::string id;  ///< Empty for a backdrop or a bare key, which has no twin.
  std::string name;
  Twin::Role role = Twin::Role::Button;
  std::string key;
  std::string value;
  /// Ranked twins are published together, lowest first, wherever they are drawn.
  std::optional<int> rank;
  bool answer = false;
  bool checked = false;
  bool disabled = false;
  bool suggested = false;  ///< By a hint or a guide.
  int marked_line = 0;     ///< As in Twin, as is the next.
  int reveals = 0;
  Action action;
  std::function<void(const std::string&)> edit;  ///< Of a text field. With none, the text is the open sheet's.
  std::function<ExportedFile()> file;            ///< Of an export button. With none, the file is a battle's.
};

/// Everything that can be tapped, typed or dragged in one frame. Drawing only declares controls; once the frame is
/// drawn the input goes to the topmost, so nothing changes under a screen that is half drawn.
class Controls {
 public:
  explicit Controls(const Canvas& canvas) : canvas_(canvas) {}

  void begin_frame(const Input& input);

  /// True while a finger rests on it. Its key works even when it is scrolled out of sight.
  bool add(Rect area, Control control);
  void add_text(Rect area, std::string id, std::string text, Twin::Role role = Twin::Role::Text);
  void add_key(std::string key, Action action);
  /// An area that takes drags, pinches and the wheel.
  void add_surface(Rect area, std::function<void(const Input&)> gesture);

  /// Withdraws everything declared so far, for a dialog.
  void cover_all();
  /// Withdraws the twins whose centres are hidden by something drawn over them.
  void cover(Rect area);

  [[nodiscard]] std::vector<Twin> twins() const;
  /// The id and the visible part of each control that is suggested.
  [[nodiscard]] std::vector<std::pair<std::string, Rect>> suggested() const;
  /// The id and the whole area of the last so far, in view or not. The id is empty if there is none.
  [[nodiscard]] std::pair<std::string, Rect> last_suggested() const;
  /// As the last frame declared it; blank if it did not.
  [[nodiscard]] Control declared(std::string_view id) const;
  /// Sends gestures to their surface. True when there were any.
  bool apply_gestures();
  /// What the frame's tap, key or activation asks for; may be empty.
  [[nodiscard]] Action requested_action();

  [[nodiscard]] Vec pointer() const { return {input_.x, input_.y}; }
  /// Digits that begin more than one key, and so wait for another or for Enter.
  [[nodiscard]] const std::string& typed() const { return typed_; }
  [[nodiscard]] bool keyboard_used() const { return keyboard_used_; }

 private:
  struct Placed {
    Control control;
    Rect whole;
    Rect visible;
    bool has_twin = false;
  };
  struct Surface {
    Rect area;
    std::function<void(const Input&)> gesture;
  };

  [[nodiscard]] Action topmost(const std::function<bool(const Placed&)>& matches) const;
  [[nodiscard]] Action action_of_key(const std::string& key) const;
  [[nodiscard]] Action type(std::string key);

  const Canvas& canvas_;
  Input input_;
  std::vector<Placed> placed_;
  std::vector<Surface> surfaces_;
  std::string typed_;
  bool keyboard_used_ = false;
};

}  // namespace adjutant::ui
