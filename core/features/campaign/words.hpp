#pragma once

// A campaign as one viewer may see it, already in words. It is made from his view alone.

#include "core/features/campaign/campaign.hpp"

namespace adjutant::campaign {

/// Troops on the map.
struct Marker {
  int side = 0;
  int town = 0;
  int force = kNone;  ///< kNone for a garrison.
  std::string name;
  std::string men;    ///< "4,300", or "4,000?" for a report.
  std::string about;  ///< In a sentence.
  bool reported = false;
  bool stale = false;
};

struct Arrow {
  int side = 0;
  std::vector<int> towns;
};

/// What a map shows.
struct Picture {
  std::vector<int> holders;
  std::vector<Marker> markers;
  std::vector<Arrow> arrows;
  int meeting = kNone;
};

struct Offer {
  Answer answer;
  std::string label;
  std::string detail;
  bool aside = false;
};

struct Question {
  int side = kNone;
  int force = kNone;
  std::string text;
  std::string help;
  std::vector<Offer> offers;
};

/// With one person, his side. With two, nobody until one takes the device. Once it is over, everybody.
int standing_viewer(const Campaign& campaign);

Picture picture_of(const Setting& setting, const View& view);
/// It has no offers unless the viewer is the one who is asked.
Question question_for(const Setting& setting, const View& view);
/// What the viewer may read of a day.
std::vector<Line> lines_for(const Chapter& chapter, int viewer);
std::string undo_label(const Setting& setting, const Campaign::Undo& undo, int viewer);

std::string_view weather_name(Weather weather);
/// "Day 3 of 7 · Rain"
std::string day_in_words(const Setting& setting, const State& state);
std::string aims_in_words(const Setting& setting);
/// "540 of 600 men. 30 stragglers, 20 wounded. 10 killed."
std::string books_in_words(const Situation& now, int regiment);

}  // namespace adjutant::campaign
