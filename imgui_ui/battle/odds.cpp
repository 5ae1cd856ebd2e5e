#include "imgui_ui/battle/odds.hpp"

#include "imgui_ui/art/chance_chart.hpp"
#include "imgui_ui/state/lookup.hpp"

namespace adjutant::ui {
namespace {

/// Those who fire risk nothing, so they get no chart.
int first_at_risk(const Forecast& forecast) {
  return forecast.melee || forecast.parties[0].losses.size() > 1 || !forecast.parties[0].states.empty() ? 0 : 1;
}

/// The least likely go into one last bar, if there are too many to show.
std::vector<Fight::Chart::Bar> bars_of(const Forecast::Party& party, int most) {
  std::vector<Fight::Chart::Bar> bars;
  for (const double chance : party.losses) {
    if (count_of(bars) < most) {
      bars.push_back({party.losses_at(count_of(bars)), chance});
    } else {
      bars.back() = {fmt::format("{}+", (most - 2) * party.spread + 1), bars.back().chance + chance};
    }
  }
  return bars;
}

std::string fates_of(const Forecast& forecast, const Forecast::Party& party) {
  const auto fate = [](const std::string& words, double chance) {
    return words.empty() ? "" : fmt::format("{} {}", words, short_percent(chance));
  };
  std::vector<std::string> fates{fate(forecast.retreat, party.retreat), fate(forecast.destroyed, party.destroyed)};
  for (const auto& [state, chance] : party.states) {
    fates.push_back(fate(state, chance));
  }
  return joined(fates, " · ");
}

void draw_party(AppState& app, const Forecast& forecast, const Forecast::Party& party, Rect area, float size) {
  Ui& ui = app.ui;
  const Colour colour = ui.theme.lettering(at(app.scene().sides, party.side).colour);
  const std::string title = fmt::format("{}: {}", party.name, lower_case(forecast.losses));
  const std::string fates = fates_of(forecast, party);
  ui.text.line(area.cut_top(size + 5), title, ui.text.shrunk(title, bold(size, colour).marked(), area.width, 10.5F));
  ui.text.line(area.cut_bottom(size + 5), fates, ui.text.shrunk(fates, bold(size, ui.theme.ink), area.width, 10));
  const auto bars = bars_of(party, std::max(static_cast<int>(area.width / (size * (party.spread > 1 ? 4 : 2.5F))), 3));
  draw_chance_bars(ui, area.cut_left(std::min(area.width, real(bars.size()) * size * 4.6F)), bars, colour, size - 1);
}

void draw_parties(AppState& app, const Forecast& forecast, Rect area, float size) {
  const int first = first_at_risk(forecast);
  for (int party = first; party < 2; ++party) {
    draw_party(app, forecast, at(forecast.parties, party), area.column(party - first, 2 - first, 16), size);
  }
}

std::string in_words(const Forecast& forecast) {
  std::string words;
  for (int party = first_at_risk(forecast); party < 2; ++party) {
    words = joined({words, chances_in_words(forecast, at(forecast.parties, party))}, " ");
  }
  return words;
}

/// A column for each way, under its name. The defender comes first.
std::vector<std::vector<std::string>> ways_side_by_side(const std::vector<Forecast>& forecasts) {
  std::vector<std::vector<std::string>> rows;
  const auto add_row = [&](const std::string& label, const auto& figure_of) {
    rows.push_back({label});
    rows.back().append_range(forecasts | std::views::transform(figure_of));
  };
  add_row(fmt::format("Average {}", lower_case(forecasts.front().losses)), &Forecast::way);
  for (const int party : {1, 0}) {
    const auto destroyed = [party](const Forecast& each) { return at(each.parties, party).destroyed; };
    add_row(at(forecasts.front().parties, party).name,
            [party](const Forecast& each) { return fmt::format("{:.1f}", at(each.parties, party).average_loss()); });
    if (std::ranges::any_of(forecasts, [&](const Forecast& each) { return destroyed(each) > 0; })) {
      add_row("… " + lower_case(forecasts.front().destroyed),
              [&](const Forecast& each) { return short_percent(destroyed(each)); });
    }
  }
  return rows;
}

void draw_odds_plate(AppState& app, Rect area, const std::string& words) {
  Ui& ui = app.ui;
  const bool pressed =
      ui.controls.add(area, {.id = "odds", .name = words, .key = "%", .action = app.opener(OddsSheet{})});
  ui.canvas.fill(area, ui.theme.raised.faded(pressed ? 1 : 0.6F), 6);
  ui.canvas.outline(area, ui.theme.rule, 6);
}

}  // namespace

void add_odds_strip(AppState& app, Column& column, const Forecast& forecast) {
  constexpr float kChartHeight = 84;
  constexpr float kNotesWidth = 230;
  Ui& ui = app.ui;
  const bool beside = column.width() > 560;
  Column notes(ui, beside ? kNotesWidth : column.width() - 20);
  notes.text(joined(forecast.assumptions, " "), sans(11.5F, ui.theme.soft_ink));
  const float height = beside ? std::max(kChartHeight, notes.height()) : kChartHeight + notes.height();
  column.gap(kGap);
  column.add(height + 10, [&app, &forecast, notes, beside](Rect area) {
    draw_odds_plate(app, area, fmt::format("Odds. {} {}", in_words(forecast), joined(forecast.assumptions, " ")));
    area = area.inset(10, 5);
    notes.draw((beside ? area.cut_right(kNotesWidth).moved({0, (area.height - notes.height()) / 2})
                       : area.cut_bottom(notes.height()))
                   .top_left());
    area.cut_right(beside ? 12 : 0);
    draw_parties(app, forecast, area, 12.5F);
  });
  column.gap(kGap);
}

bool has_odds_each_way(const OpenBattle& battle) {
  const auto risks_loss = [](const Forecast& each) {
    return each.parties[0].average_loss() + each.parties[1].average_loss() > 0;
  };
  return battle.forecasts().size() > 1 && !battle.forecasts().front().way.empty() &&
         std::ranges::any_of(battle.forecasts(), risks_loss);
}

void add_odds_each_way(AppState& app, Column& column, float text_size) {
  const std::vector<Forecast>& forecasts = app.battle().forecasts();
  const std::string heading = fmt::format("{}, on average", forecasts.front().losses);
  const std::string words = fmt::format("Odds. {}. {}.", heading, joined(collected(forecasts, way_in_words), ". "));
  const std::vector<std::vector<std::string>> rows = ways_side_by_side(forecasts);
  const float pitch = text_size + 7;
  column.gap(kGap);
  column.add(pitch * real(rows.size()) + 10, [&app, rows, words, pitch, text_size](Rect area) {
    Ui& ui = app.ui;
    draw_odds_plate(app, area, words);
    area = area.inset(8, 5);
    for (const std::vector<std::string>& row : rows) {
      Rect line = area.cut_top(pitch);
      const Rect label = line.cut_left(line.width * 0.42F);
      ui.text.line(label, row.front(),
                   ui.text.shrunk(row.front(), sans(text_size - 1, ui.theme.ink).marked(), label.width, 10.5F));
      for (int way = 1; way < count_of(row); ++way) {
        const Rect cell = line.column(way - 1, count_of(row) - 1, 4);
        ui.text.line(cell, at(row, way),
                     ui.text.shrunk(at(row, way), bold(text_size, ui.theme.ink), cell.width, 9.5F).centred());
      }
    }
  });
  column.gap(kGap);
}

Dialog OddsSheet::lay_out(AppState& app, Rect screen) {
  Ui& ui = app.ui;
  Dialog dialog(ui, screen, "The odds", 720);
  Column& body = dialog.body();
  for (int index = 0; const Forecast& forecast : app.battle().forecasts()) {
    const std::string id = fmt::format("odds-{}", index++);
    body.gap(24);
    body.text(forecast_title(forecast), serif(20, ui.theme.ink), id + "-title");
    body.gap(6);
    body.add(140, [&app, &forecast, id](Rect area) {
      draw_parties(app, forecast, area, app.ui.narrow() ? 13 : 15);
      app.ui.controls.add_text(area, id, in_words(forecast));
    });
    body.gap(6);
    body.text(joined(forecast.assumptions, " "), sans(14, ui.theme.soft_ink), id + "-assumptions");
  }
  return dialog;
}

}  // namespace adjutant::ui
