#include "imgui_ui/screens/ways_in.hpp"

#include "imgui_ui/art/battlefield.hpp"
#include "imgui_ui/art/dice.hpp"
#include "imgui_ui/art/figure.hpp"
#include "imgui_ui/art/paint.hpp"
#include "imgui_ui/editor/editor.hpp"
#include "imgui_ui/games/kits.hpp"
#include "imgui_ui/sheets/choose_battle.hpp"
#include "imgui_ui/state/lookup.hpp"
#include "imgui_ui/state/own_files.hpp"

namespace adjutant::ui {
namespace {

constexpr Colour kRedCoat{0xB0302A};
constexpr Colour kBlueCoat{0x2B4C8C};
constexpr Colour kGreenCoat{0x4F6B3A};

// In each picture the origin is the middle of the ground line, a man is 1 tall, and there is room for 3.6 across.

void stand(Ui& ui, const Pen& pen, float x, const char* pictogram, Colour coat, Pose pose = Pose::Standing) {
  const bool leader = std::string_view(pictogram) == "leader";
  draw_figure(ui, pen.at({x, 0}).mirrored(coat.rgb == kBlueCoat.rgb),
              {kit_of(pictogram, Era::Empire), coat, pose, leader ? Figure::kLeadersHorse : 0});
}

void draw_drill(Ui& ui, const Pen& pen) {
  draw_colours(ui, pen.at({-0.62F, 0}, 0.92F), {.kit = {.era = Era::Empire}, .coat = kRedCoat}, 0);
  for (const float x : {-1.3F, -0.85F, -0.4F}) {
    stand(ui, pen, x, "infantry", kRedCoat, Pose::Striding);
  }
  stand(ui, pen, 0.8F, "leader", kRedCoat, Pose::Striding);
}

void draw_firefight(Ui& ui, const Pen& pen) {
  for (const float x : {1.05F, 1.5F}) {
    stand(ui, pen, -x, "infantry", kRedCoat, Pose::Fighting);
    stand(ui, pen, x, "guard-infantry", kBlueCoat, Pose::Fighting);
  }
  for (const Vec puff : {Vec{-0.16F, -0.74F}, Vec{0.02F, -0.9F}, Vec{0.16F, -0.72F}, Vec{0, -0.64F}}) {
    pen.disc(puff, 0.19F, Colour{0xB9B4A6});
    pen.disc(puff - Vec{0.01F, 0.03F}, 0.17F, kWhite);
  }
}

void draw_tabletop(Ui& ui, const Pen& pen) {
  pen.fill(box({-1.6F, -0.02F}, {1.6F, 0.14F}), kTimber);
  pen.fill({{-1.35F, -0.36F}, {1.35F, -0.36F}, {1.6F, -0.02F}, {-1.6F, -0.02F}}, Colour{0x7E9B58});
  const Pen models = pen.at({0, -0.14F}, 0.72F);
  stand(ui, models, -1.3F, "artillery", kRedCoat);
  stand(ui, models, 1.3F, "heavy-cavalry", kBlueCoat, Pose::Fighting);
  draw_die(ui, {"5", true, 6}, pen.at({-0.16F, -0.3F}, 0.17F).turned(0.2F));
  draw_die(ui, {"6", true, 6}, pen.at({0.14F, -0.78F}, 0.17F).turned(-0.5F));
}

void draw_ages(Ui& ui, const Pen& pen) {
  stand(ui, pen, -1.4F, "hoplites", kRedCoat);
  stand(ui, pen.at({}, 0.88F), -0.5F, "great-helm", Colour{0x7B4FB3});
  stand(ui, pen.at({}, 0.8F), 1.2F, "tank", kGreenCoat);
}

struct WayIn {
  const char* id;
  const char* title;
  const char* about;
  void (*picture)(Ui&, const Pen&);
  Action action;
};

void draw_way_in(Ui& ui, const WayIn& way, Rect area) {
  const bool pressed =
      ui.controls.add(area, {.id = way.id, .name = fmt::format("{}, {}", way.title, way.about), .action = way.action});
  if (!ui.canvas.shows(area)) {
    return;
  }
  ui.canvas.shadow(area, kRadius, 3);
  draw_plate(ui, area, Tone::Plain, pressed);
  const bool small = area.width < 200;
  Rect words = area.cut_bottom(small ? 56 : 68).inset(6, 6);
  const Rect picture = area.inset(5).moved({0, 2});
  ui.canvas.fill(picture, ui.theme.map.paper, kRadius - 3);
  const float ground = picture.bottom() - picture.height * 0.14F;
  ui.canvas.fill({picture.x, ground - 6, picture.width, picture.bottom() - ground + 6}, ui.theme.map.grass,
                 kRadius - 3);
  way.picture(ui, Pen(ui.canvas, {picture.centre().x, ground}, std::min(picture.width / 3.7F, picture.height / 1.9F)));
  ui.text.line(words.cut_top(words.height * 0.56F), way.title, serif(small ? 18 : 24, ui.theme.ink).centred());
  ui.text.line(words, way.about,
               ui.text.shrunk(way.about, sans(small ? 13 : 15, ui.theme.soft_ink), words.width, 11).centred());
}

}  // namespace

void add_ways_in(AppState& app, Column& page) {
  const auto choosing = [&app](Purpose purpose) {
    return [&app, purpose] { choose_battle(app, purpose, game_to_show(app)); };
  };
  const std::array ways{
      WayIn{"learn", "Learn to play", "A first battle in five minutes", draw_drill, app.opener(LearnSheet{})},
      WayIn{"play-computer", "Play the computer", "Easy, fair or hard", draw_firefight, choosing(Purpose::Computer)},
      WayIn{"run-table", "Run my table", "Beside your own figures", draw_tabletop, choosing(Purpose::Table)},
      WayIn{"own-games", "My own games", "Maps, armies and rules", draw_ages, app.opener(WorkshopSheet{})},
  };
  const int across = page.width() > 900 ? 4 : 2;
  page.gap(12);
  page.grid(count_of(ways), across, app.ui.narrow() ? 150 : 212, app.ui.narrow() ? 10 : 16,
            [&ui = app.ui, ways](int index, Rect cell) { draw_way_in(ui, at(ways, index), cell); });
}

}  // namespace adjutant::ui
