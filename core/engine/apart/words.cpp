#include "core/engine/apart/words.hpp"

#include "core/base/text.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {
namespace {

Prompt waiting_prompt(const Correspondence& correspondence, Due due, int awaited) {
  const std::vector<int> free = correspondence.free_seats();
  const std::string next = correspondence.player_at(awaited);
  const std::string others = correspondence.other_players();
  if (due == Due::NoSeat) {
    return {.question = "This device has no seat in this battle.",
            .help = "If one was yours on another device, enter its recovery phrase."};
  }
  if (due == Due::Sending && (correspondence.draft.open || !correspondence.letters().empty())) {
    return {.question = fmt::format("Send your letter to {}.", next),
            .help = correspondence.claims().size() > 2 ? "It holds what the others have played too." : ""};
  }
  const bool hosts = correspondence.own() == correspondence.holder(correspondence.terms().host);
  if (due == Due::Sending) {
    return {.question = hosts ? fmt::format("Send the invitation to {}.", others)
                              : fmt::format("Send your reply to {}.", free.empty() ? next : others),
            .help = "The dice need a share from every player, so play begins once all have their seats."};
  }
  return {.question = free.empty() ? fmt::format("Waiting for {}.", next)
                                   : fmt::format("Waiting for a player to take {}.", correspondence.names_of(free)),
          .help = "When the link comes, open it. If yours was lost, send it again."};
}

}  // namespace

std::string brief_words(const Correspondence& correspondence, Due due, int awaited) {
  switch (due) {
    case Due::Move:
      return "Your move";
    case Due::Sending:
      return "Send your letter";
    case Due::Reply:
      return fmt::format("Waiting for {}", correspondence.free_seats().empty()
                                               ? correspondence.player_at(awaited)
                                               : correspondence.names_of(correspondence.free_seats()));
    case Due::NoSeat:
      return "No seat here";
    case Due::Nothing:
      break;
  }
  return "";
}

void word_letters(const Correspondence& correspondence, Due due, int awaited, Scene& scene) {
  if (scene.waiting) {
    const int seat = due == Due::Sending ? correspondence.own_seats().front() : awaited;
    scene.prompt = waiting_prompt(correspondence, due, awaited);
    scene.prompt.seat = seat;
  }
  // Until he has done something, in a letter of his own.
  const bool opening = correspondence.letters().size() < 2 && !scene.undo;
  for (const Signed<Claim>& claim : correspondence.claims()) {
    if (&claim.content == correspondence.own() || claim->message.empty()) continue;
    if (claim->opened.empty() ? opening : scene.over)
      scene.news.push_back({.text = message_line(correspondence.names_of(claim->seats), claim->message)});
  }
}

std::string card_check_words(const Correspondence& correspondence, const std::vector<CardCheck>& checks) {
  std::vector<int> sound;
  std::vector<int> unknown;
  std::vector<std::string> lines;
  for (const CardCheck& check : checks) {
    if (std::ranges::contains(correspondence.own_seats(), check.seat)) continue;
    if (!check.known) {
      unknown.push_back(check.seat);
    } else if (check.fault.empty()) {
      sound.push_back(check.seat);
    } else {
      lines.push_back(fmt::format("The cards do not check. {}", check.fault));
    }
  }
  if (!sound.empty())
    lines.push_back(fmt::format("Checked: {} held every card that they played.", correspondence.names_of(sound)));
  if (!unknown.empty()) {
    lines.push_back(
        fmt::format("The cards of {} will be checked when their last letter comes.", correspondence.names_of(unknown)));
  }
  return joined(lines, " ");
}

std::vector<std::string> cautions_for(const std::string& of_game, bool allies_confer, bool secret_arrivals) {
  std::vector<std::string> cautions{of_game};
  if (allies_confer) cautions.emplace_back("Allies who confer see each other's cards, so their devices know them.");
  if (secret_arrivals)
    cautions.emplace_back("Secret arrivals are in the scenario, which every device has. Adjutant does not show them.");
  cautions.emplace_back(
      "Nobody can foresee the dice of a later letter. But with no server, nothing can stop a player from rehearsing "
      "his own turn on a copy.");
  std::erase(cautions, "");
  return cautions;
}

}  // namespace adjutant
