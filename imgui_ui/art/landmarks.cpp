#include "imgui_ui/art/landmarks.hpp"

#include <array>
#include <string_view>

#include "imgui_ui/art/tiling.hpp"

namespace adjutant::ui {
namespace {

constexpr float kFineLine = 0.013F;

/// One cell being drawn.
struct CellArt {
  Pen pen;
  Tiling tiling;
  MapColours colours;
  Jitter jitter;

  void inked(const Path& shape, Colour colour) const {
    pen.fill(shape, colour);
    pen.outline(shape, colours.ink.faded(0.85F), kFineLine);
  }
};

void tree(const CellArt& site, Vec place, float size) {
  const Pen pen = site.pen.at(place, size);
  const MapColours& colours = site.colours;
  if (pen.scale() < 3.2F) {
    pen.disc({}, 1, colours.foliage_shade);
    pen.disc({-0.15F, -0.2F}, 0.72F, colours.foliage);
    return;
  }
  constexpr std::array kLobes{Vec{-0.42F, 0.14F}, Vec{0.42F, 0.14F}, Vec{0, -0.36F}};
  pen.line({0, 1.15F}, {0.95F, 1.15F}, kBlack.faded(0.14F), 0.3F);
  pen.line({0, 0.4F}, {0, 1.25F}, colours.ink, 0.18F);
  for (const Vec lobe : kLobes) {
    pen.disc(lobe, 0.68F, colours.foliage_shade.towards(kBlack, 0.4F));
  }
  for (const Vec lobe : kLobes) {
    pen.disc(lobe, 0.59F, colours.foliage_shade);
  }
  pen.disc({-0.46F, 0.04F}, 0.46F, colours.foliage);
  pen.disc({-0.05F, -0.4F}, 0.5F, colours.foliage);
  pen.disc({0.22F, -0.02F}, 0.36F, colours.foliage);
}

void tuft(const CellArt& site, Vec place, float height, Colour ink) {
  for (const float lean : {-1.F, 0.F, 1.F}) {
    site.pen.line(place + Vec{lean * height * 0.3F, 0},
                  place + Vec{lean * height * 0.7F, -height * (lean == 0 ? 1 : 0.7F)}, ink, 0.011F);
  }
}

/// A gable end with the long wall running off to the right. `foot` is the middle of its base.
void house(const CellArt& site, Vec foot, float size) {
  const Pen pen = site.pen.at(foot, size);
  const MapColours& colours = site.colours;
  const auto inked = [&](const Path& shape, Colour colour) {
    pen.fill(shape, colour);
    pen.outline(shape, kSoot.faded(0.8F), kFineLine / size);
  };
  pen.line({-0.9F, 0.05F}, {1.3F, 0.05F}, kBlack.faded(0.16F), 0.22F);
  inked(box({-0.2F, -0.7F}, {1, 0}), colours.wall.towards(colours.earth, 0.3F));
  inked({{-1, 0}, {-1, -0.7F}, {-0.6F, -1.3F}, {-0.2F, -0.7F}, {-0.2F, 0}}, colours.wall);
  inked({{-0.6F, -1.3F}, {0.68F, -1.3F}, {1.1F, -0.66F}, {-0.18F, -0.66F}}, colours.roof);
  pen.fill(box({-0.72F, -0.46F}, {-0.48F, 0}), kSoot.faded(0.75F));
  for (const float window : {0.08F, 0.56F}) {
    pen.fill(box({window, -0.48F}, {window + 0.18F, -0.24F}), kSoot.faded(0.7F));
  }
}

void yard(const CellArt& site, Colour ground, bool walled) {
  site.pen.fill(walled ? site.tiling.outline(0.88F) : smoothed(site.tiling.outline(1.04F), 2), ground);
  if (walled) {
    site.pen.outline(site.tiling.outline(0.88F), site.colours.ink, 0.06F);
    site.pen.outline(site.tiling.outline(0.88F), site.colours.wall, 0.034F);
  }
}

void clear(CellArt& site) {
  for (int count = 0; count < 2; ++count) {
    const Vec place = site.jitter.offset(0.32F);
    if (site.jitter.between(0, 1) < 0.4F) {
      tuft(site, place, 0.06F, site.colours.ink.faded(0.4F));
    }
  }
}

void woods(CellArt& site) {
  for (const Vec place : {Vec{0, -0.41F},
                          {-0.27F, -0.3F},
                          {0.27F, -0.29F},
                          {-0.1F, -0.13F},
                          {0.38F, -0.04F},
                          {-0.38F, -0.02F},
                          {0.14F, -0.02F},
                          {-0.27F, 0.21F},
                          {0.3F, 0.21F},
                          {0, 0.33F}}) {
    const Vec shifted = place + site.jitter.offset(0.03F);
    tree(site, shifted, site.jitter.between(0.105F, 0.135F));
  }
}

void orchard(CellArt& site) {
  yard(site, site.colours.wood.faded(0.55F), false);
  for (int row = -2; row <= 2; ++row) {
    const int count = std::abs(row) == 2 ? 1 : 3 + std::abs(row);
    for (int index = 0; index < count; ++index) {
      tree(site, {(real(index) - real(count - 1) / 2) * 0.25F, real(row) * 0.2F - 0.02F}, 0.066F);
    }
  }
}

void fields(CellArt& site) {
  // Strips of standing corn, cut to the shape of the hex.
  constexpr int kStrips = 5;
  const auto half_width = [](float y) { return std::min(0.44F, (0.56F - std::abs(y)) * 1.6F); };
  for (int strip = 0; strip < kStrips; ++strip) {
    const float top = (real(strip) - real(kStrips) / 2) * 0.19F;
    const float bottom = top + 0.18F;
    const float ripeness = strip % 2 == 0 ? 0 : site.jitter.between(0.15F, 0.4F);
    site.pen.fill(
        {{-half_width(top), top}, {half_width(top), top}, {half_width(bottom), bottom}, {-half_width(bottom), bottom}},
        site.colours.crop.towards(site.colours.foliage, ripeness).faded(0.85F));
    const int stalks = static_cast<int>(std::min(half_width(top + 0.07F), half_width(bottom)) / 0.036F);
    for (int stalk = 0; stalk < stalks; ++stalk) {
      const Vec foot{(real(stalk) - real(stalks - 1) / 2) * 0.068F, bottom - 0.02F};
      const Vec ear = foot + Vec{0.018F, -site.jitter.between(0.08F, 0.115F)};
      site.pen.line(foot, ear, site.colours.hachure.faded(0.7F), 0.009F);
      site.pen.line(between(foot, ear, 0.55F), ear, site.colours.hachure.faded(0.7F), 0.022F);
    }
  }
}

void garden(CellArt& site) {
  yard(site, site.colours.wood, true);
  site.pen.line({-0.4F, 0}, {0.4F, 0}, site.colours.paper, 0.07F);
  site.pen.line({0, -0.45F}, {0, 0.45F}, site.colours.paper, 0.07F);
  for (const Vec place : {Vec{-0.2F, -0.2F}, {0.2F, -0.2F}, {-0.2F, 0.16F}, {0.2F, 0.16F}}) {
    tree(site, place, 0.09F);
  }
}

void buildings(CellArt& site) {
  yard(site, site.colours.rock.faded(0.55F), false);
  for (const Vec foot :
       {Vec{0, -0.27F}, {-0.29F, -0.08F}, {0.29F, -0.06F}, {-0.25F, 0.27F}, {0.03F, 0.1F}, {0.18F, 0.37F}}) {
    const Vec shifted = foot + site.jitter.offset(0.018F);
    house(site, shifted, site.jitter.between(0.14F, 0.165F));
  }
}

void farm(CellArt& site) {
  yard(site, site.colours.hill, true);
  tree(site, {0.22F, -0.22F}, 0.1F);
  house(site, {-0.1F, -0.02F}, 0.22F);
  house(site, {0.1F, 0.28F}, 0.15F);
}

void windmill(CellArt& site) {
  yard(site, site.colours.rock.faded(0.55F), false);
  site.inked({{-0.16F, 0.36F}, {-0.1F, -0.1F}, {0.1F, -0.1F}, {0.16F, 0.36F}}, site.colours.wall);
  site.inked({{-0.13F, -0.1F}, {0, -0.26F}, {0.13F, -0.1F}}, site.colours.roof);
  site.pen.fill(box({-0.035F, 0.24F}, {0.035F, 0.36F}), kSoot);
  const Vec hub{0, -0.1F};
  for (int sail = 0; sail < 4; ++sail) {
    const Vec arm = direction((real(sail) + 0.45F) * kPi / 2) * 0.4F;
    const Vec cloth = arm.normal() * 0.22F;
    site.inked({hub + arm * 0.25F, hub + arm, hub + arm + cloth, hub + arm * 0.25F + cloth}, site.colours.wall);
    site.pen.line(hub, hub + arm, site.colours.ink, 0.022F);
  }
}

void church(CellArt& site) {
  yard(site, site.colours.rock.faded(0.55F), false);
  house(site, {0.1F, 0.26F}, 0.27F);
  site.inked(box({-0.3F, -0.16F}, {-0.1F, 0.26F}), site.colours.wall);
  site.inked({{-0.32F, -0.16F}, {-0.2F, -0.4F}, {-0.08F, -0.16F}}, site.colours.roof);
  site.pen.fill(box({-0.225F, -0.09F}, {-0.175F, 0.01F}), kSoot);
  site.pen.line({-0.2F, -0.4F}, {-0.2F, -0.52F}, site.colours.ink, 0.018F);
  site.pen.line({-0.24F, -0.475F}, {-0.16F, -0.475F}, site.colours.ink, 0.018F);
}

void battlement(const CellArt& site, Vec low, Vec high, Colour stone) {
  Path shape{{high.x, high.y}, {low.x, high.y}};
  const float step = (high.x - low.x) / 5;
  for (int notch = 0; notch < 5; ++notch) {
    const float top = low.y + (notch % 2 == 0 ? 0 : 0.05F);
    shape.push_back({low.x + real(notch) * step, top});
    shape.push_back({low.x + real(notch + 1) * step, top});
  }
  site.inked(shape, stone);
}

void castle(CellArt& site) {
  yard(site, site.colours.rock.faded(0.55F), false);
  battlement(site, {-0.13F, -0.38F}, {0.13F, 0.1F}, site.colours.wall);
  battlement(site, {-0.22F, -0.04F}, {0.22F, 0.28F}, site.colours.rock);
  battlement(site, {-0.4F, -0.18F}, {-0.2F, 0.28F}, site.colours.wall);
  battlement(site, {0.2F, -0.18F}, {0.4F, 0.28F}, site.colours.wall);
  site.pen.fill({{-0.06F, 0.28F}, {-0.06F, 0.15F}, {0, 0.1F}, {0.06F, 0.15F}, {0.06F, 0.28F}}, kSoot);
}

void marsh(CellArt& site) {
  yard(site, site.colours.water.towards(site.colours.wood, 0.5F).faded(0.8F), false);
  for (const Vec spot :
       {Vec{0, -0.3F}, {-0.27F, -0.13F}, {0.26F, -0.12F}, {0, 0.04F}, {-0.26F, 0.22F}, {0.26F, 0.22F}, {0, 0.38F}}) {
    const Vec place = spot + site.jitter.offset(0.03F);
    site.pen.line(place - Vec{0.12F, 0}, place + Vec{0.12F, 0}, site.colours.bank, 0.015F);
    site.pen.line(place + Vec{-0.05F, 0.04F}, place + Vec{0.08F, 0.04F}, site.colours.bank, kFineLine);
    tuft(site, place, 0.11F, site.colours.ink);
  }
}

void quarry(CellArt& site) {
  const Path rim = smoothed(site.tiling.outline(0.92F), 2);
  site.inked(rim, site.colours.hill.towards(site.colours.crop, 0.4F));
  for (const Vec point : rim) {
    site.pen.line(point, point * site.jitter.between(0.6F, 0.8F), site.colours.hachure, 0.016F);
  }
  for (int stone = 0; stone < 9; ++stone) {
    site.pen.disc(site.jitter.offset(0.18F), 0.016F, site.colours.hachure);
  }
}

void crags(CellArt& site) {
  yard(site, site.colours.rock.faded(0.55F), false);
  for (const Vec foot : {Vec{0.02F, -0.04F}, {-0.22F, 0.18F}, {0.24F, 0.2F}, {-0.02F, 0.38F}}) {
    const Vec peak = foot + Vec{site.jitter.between(-0.04F, 0.03F), -site.jitter.between(0.32F, 0.42F)};
    const Vec right = foot + Vec{0.22F, 0};
    const Path ridge{foot - Vec{0.22F, 0}, foot + Vec{-0.12F, -0.2F}, peak, foot + Vec{0.13F, -0.17F}, right};
    site.pen.fill(ridge, site.colours.rock.towards(site.colours.wall, 0.4F));
    site.pen.fill({peak, ridge[3], right, foot + Vec{0.04F, 0}, foot + Vec{-0.02F, -0.16F}},
                  site.colours.rock.towards(kBlack, 0.28F));
    site.pen.stroke(ridge, site.colours.ink, 0.016F);
  }
}

void bush(const CellArt& site, Vec place, float size, Colour leaves) {
  const Pen pen = site.pen.at(place, size);
  for (const float grow : {0.14F, 0.F}) {
    for (const Vec lobe : {Vec{-0.6F, 0.1F}, {0.6F, 0.1F}, {0, -0.2F}}) {
      pen.disc(lobe, 0.55F + grow, grow > 0 ? leaves.towards(kBlack, 0.45F) : leaves);
    }
  }
}

void scrub(CellArt& site) {
  yard(site, site.colours.wood.faded(0.45F), false);
  for (const Vec spot :
       {Vec{0.02F, -0.36F}, {-0.33F, -0.13F}, {0.33F, -0.1F}, {0, 0}, {-0.26F, 0.26F}, {0.22F, 0.3F}}) {
    const Vec place = spot + site.jitter.offset(0.035F);
    bush(site, place, site.jitter.between(0.07F, 0.09F), site.colours.foliage.towards(site.colours.crop, 0.3F));
    tuft(site, place + Vec{0.1F, 0.13F}, 0.06F, site.colours.ink.faded(0.5F));
  }
}

void thicket(CellArt& site) {
  yard(site, site.colours.foliage_shade.faded(0.7F), false);
  for (int row = -2; row <= 2; ++row) {
    const int count = 4 - std::abs(row);
    for (int index = 0; index < count; ++index) {
      const Vec place{(real(index) - real(count - 1) / 2) * 0.21F, real(row) * 0.17F};
      bush(site, place + site.jitter.offset(0.025F), 0.115F, site.colours.foliage_shade);
      const Vec thorn = direction(site.jitter.between(0, kPi)) * 0.09F;
      site.pen.line(place - thorn, place + thorn, kSoot.faded(0.75F), kFineLine);
    }
  }
}

void logs(CellArt& site) {
  yard(site, site.colours.rock.faded(0.4F), false);
  for (const Vec place : {Vec{0.02F, -0.24F}, {-0.04F, 0.24F}, {0.04F, 0.04F}, {-0.02F, -0.04F}}) {
    const Vec half = direction(site.jitter.between(-0.55F, 0.55F)) * 0.31F;
    site.pen.line(place - half, place + half, site.colours.ink, 0.13F);
    site.pen.line(place - half * 0.96F, place + half, site.colours.earth, 0.1F);
    site.pen.disc(place + half, 0.066F, site.colours.ink);
    site.pen.disc(place + half, 0.05F, site.colours.wall);
  }
}

void camp(CellArt& site) {
  yard(site, site.colours.hill, true);
  for (const Vec foot : {Vec{0, -0.02F}, {-0.2F, 0.32F}, {0.2F, 0.32F}}) {
    site.inked({foot + Vec{-0.19F, 0}, foot + Vec{0, -0.32F}, foot + Vec{0.19F, 0}}, site.colours.wall);
    site.pen.fill({foot + Vec{-0.05F, 0}, foot + Vec{0, -0.16F}, foot + Vec{0.05F, 0}}, kSoot);
  }
}

struct Landmark {
  std::string_view art;
  void (*draw)(CellArt&);
};

constexpr std::array kLandmarks{
    Landmark{"clear", clear},       Landmark{"woods", woods},   Landmark{"orchard", orchard},
    Landmark{"fields", fields},     Landmark{"garden", garden}, Landmark{"buildings", buildings},
    Landmark{"windmill", windmill}, Landmark{"farm", farm},     Landmark{"church", church},
    Landmark{"castle", castle},     Landmark{"marsh", marsh},   Landmark{"quarry", quarry},
    Landmark{"crags", crags},       Landmark{"scrub", scrub},   Landmark{"thicket", thicket},
    Landmark{"logs", logs},         Landmark{"camp", camp},
};

}  // namespace

void draw_landmark(const Pen& pen, const Tiling& tiling, const SceneCell& cell, const MapColours& colours) {
  CellArt site{pen, tiling, colours, Jitter(centre_of(cell))};
  for (const Landmark& landmark : kLandmarks) {
    if (landmark.art == cell.art) {
      landmark.draw(site);
    }
  }
}

}  // namespace adjutant::ui
