#pragma once

// Whole HTML files, with no script and nothing to fetch. Each throws InputError for a game with no armies.

#include "core/engine/battle.hpp"
#include "core/saves/notebook.hpp"

namespace adjutant::assessor {

/// Each gives the base64 of a JPEG.
struct ReportPictures {
  std::function<std::string(const SceneMap&, const Scene&)> map;  ///< Without it, maps are plain plans.
  std::function<std::string(const std::string& id)> photograph;   ///< Empty for one that is not to be had.
};

/// The verdict, the story, maps, a chart and the tables.
std::string report_page(const Battle& battle, const std::string& name, const Notebook& notebook = {},
                        const ReportPictures& pictures = {});

enum class Markup : std::uint8_t { Markdown, BbCode };

/// The same as text, with no pictures.
std::string report_post(const Battle& battle, const std::string& name, const Notebook& notebook, Markup markup);

/// Where everything stands now, for setting the figures out again. It shows no hand.
std::string position_page(const Battle& battle, const std::string& name);

}  // namespace adjutant::assessor
