#pragma once

#include "imgui_ui/kit/ui.hpp"
#include "imgui_ui/state/campaigns.hpp"

namespace adjutant::ui {

struct CampaignMap {
  const campaign::Plan& plan;
  campaign::Picture picture;
  MapLook* look = nullptr;  ///< With one, it can be pinched and dragged.
  int chosen_town = kNone;
  int chosen_force = kNone;
  std::vector<int> near_towns;  ///< On offer.
  std::vector<int> far_towns;   ///< On offer by a forced march.
  std::function<void(int town)> tap_town;
  std::function<void(int x, int y)> tap_ground;  ///< In the plan's own measure.
};

/// It needs no plan that makes sense, so the workshop draws with it too.
void draw_campaign_map(Ui& ui, const CampaignMap& map, Rect area);
/// Who holds each town, and where each force begins.
campaign::Picture opening_picture(const campaign::Plan& plan);

}  // namespace adjutant::ui
