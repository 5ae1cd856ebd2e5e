#pragma once

#include <utility>

#include "imgui_ui/kit/dialog.hpp"

namespace adjutant::ui {

struct AppState;

/// The dialog that is open.
class Sheet {
 public:
  virtual ~Sheet() = default;
  virtual Dialog lay_out(AppState& app, Rect screen) = 0;
};

/// Each kind of dialog is a plain struct, with whatever is entered in it and a `lay_out`.
template <class Kind>
class SheetOf final : public Sheet {
 public:
  explicit SheetOf(Kind fields) : fields_(std::move(fields)) {}
  Dialog lay_out(AppState& app, Rect screen) override { return fields_.lay_out(app, screen); }

  [[nodiscard]] const Kind& fields() const { return fields_; }

 private:
  Kind fields_;
};

}  // namespace adjutant::ui
