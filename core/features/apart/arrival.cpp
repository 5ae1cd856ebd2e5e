#include "core/features/apart/arrival.hpp"

#include "core/saves/kinship.hpp"
#include "core/scene/scene.hpp"

namespace adjutant::apart {
namespace {

using Kind = Arrival::Kind;

bool is_own_file(const Delivery& delivery) {
  return delivery.is_file &&
         std::ranges::contains(delivery.whole.battle->apart()->correspondence().own_seats(), delivery.signed_by);
}

Arrival with_battle(Kind kind, Delivery& delivery, std::unique_ptr<Battle> battle, std::string account = {}) {
  delivery.whole.battle = std::move(battle);
  return {kind, std::move(delivery.whole), std::move(account)};
}

Arrival unchecked(Delivery& delivery, const Disagreement& disagreement) {
  delivery.whole.battle->apart()->remark("A file was taken as written: its letters could not be checked here.");
  return {Kind::Unchecked, std::move(delivery.whole),
          fmt::format("{} The file can be taken as it is written, on trust.", disagreement.what())};
}

Arrival first_arrival(Delivery& delivery) {
  require(delivery.whole.battle != nullptr,
          "This device does not have the battle that this link belongs to. Ask for the file, which holds all of it. "
          "If you play in the installed app, paste the link there.");
  // It may hold play that has not been sent yet.
  if (is_own_file(delivery)) return {Kind::New, std::move(delivery.whole)};
  const PlayApart& written = *delivery.whole.battle->apart();
  try {
    if (written.origin() != written.correspondence().terms().origin)
      throw Disagreement(
          "This battle does not begin here as it did there. You may have different versions of Adjutant.");
    return with_battle(Kind::New, delivery, written.restarted()->apart()->after(delivery.packet));
  } catch (const Disagreement& disagreement) {
    return unchecked(delivery, disagreement);
  }
}

/// The first of the packet's letters that is not here, or is here in another form. Null if there is none.
const Letter* first_unknown(const Packet& packet, const Correspondence& here) {
  const auto found = std::ranges::find_if(packet.letters, [&](const Signed<Letter>& letter) {
    return letter->number > std::ssize(here.letters()) || letter.text != here.letters()[letter->number - 1].text;
  });
  return found == packet.letters.end() ? nullptr : &found->content;
}

std::string nothing_new(const Packet& packet, const PlayApart& here) {
  const Correspondence& correspondence = here.correspondence();
  const bool own = std::ranges::contains(correspondence.own_seats(), packet.from);
  const std::string what = own ? "That is your own letter." : "You have had that letter already.";
  if (here.due() == Due::Reply)
    return fmt::format("{} {}: if your last was lost, send it again.", what, here.due_in_words());
  return joined({what, here.due() == Due::Move ? "It is your move." : ""}, " ");
}

Arrival without_new_letters(Delivery& delivery, const Battle& here) {
  if (is_own_file(delivery) && relation_of(*delivery.whole.battle, here).kinship == Kinship::Continues)
    return {Kind::Continues, std::move(delivery.whole)};
  auto later = here.apart()->after(delivery.packet);
  const auto signature = &Signed<Claim>::signature;
  if (std::ranges::equal(later->apart()->correspondence().claims(), here.apart()->correspondence().claims(), {},
                         signature, signature))
    return with_battle(Kind::Known, delivery, nullptr, nothing_new(delivery.packet, *here.apart()));
  const bool unseated = here.apart()->due() != Due::NoSeat && later->apart()->due() == Due::NoSeat;
  return with_battle(Kind::Continues, delivery, std::move(later),
                     unseated ? "Another player took your seat first." : "");
}

/// Plays the battle again from its start, with the packet's letters from `first` on.
Arrival in_place_of_own(Delivery& delivery, const Battle& here, const Letter& first, const Correspondence& admitted) {
  const Correspondence& ours = here.apart()->correspondence();
  const auto count = std::ssize(ours.letters());
  const std::string writer = admitted.player_at(first.seat);
  require(first.number >= count,
          "Letter {} was played twice, by {}. The one here has been answered, so it stands. Send the file, to put the "
          "other device right.",
          first.number, writer);
  Packet whole = admitted.everything();
  whole.letters.resize(std::min<std::ptrdiff_t>(count, first.number - 1));
  for (const Signed<Letter>& letter : delivery.packet.letters) {
    if (letter->number >= first.number) whole.letters.push_back(letter);
  }
  auto battle = here.apart()->restarted()->apart()->after(whole);
  const bool begun = here.scene().undo.has_value();
  const std::string loss = begun ? "What you have played since, and not sent, will be dropped." : "";
  if (first.number > count) {
    return with_battle(begun ? Kind::Replaces : Kind::Continues, delivery, std::move(battle),
                       begun ? fmt::format("Your letter was sent from another device. {}", loss) : "");
  }
  const std::string twice = fmt::format("Letter {} was played twice, by {}.", first.number, writer);
  battle->apart()->remark(twice);
  return with_battle(Kind::Replaces, delivery, std::move(battle),
                     joined({twice, "You can go on from this one, or keep the one that you have.", loss}, " "));
}

Arrival later_arrival(Delivery& delivery, const Battle& here) {
  const Correspondence& ours = here.apart()->correspondence();
  Correspondence admitted = ours;
  admitted.admit_claims(delivery.packet);
  for (const Signed<Letter>& letter : delivery.packet.letters) admitted.require_genuine(letter);
  const Letter* first = first_unknown(delivery.packet, ours);
  if (first == nullptr) return without_new_letters(delivery, here);
  try {
    if (ours.draft.open || first->number <= std::ssize(ours.letters()))
      return in_place_of_own(delivery, here, *first, admitted);
    return with_battle(Kind::Continues, delivery, here.apart()->after(delivery.packet));
  } catch (const Disagreement& disagreement) {
    require(delivery.signed_by != kNone, "{} Ask for the file.", disagreement.what());
    return unchecked(delivery, disagreement);
  }
}

}  // namespace

Arrival receive(Delivery delivery, const Battle* here, const Keyring& keyring) {
  if (delivery.is_file) keyring.unlock(*delivery.whole.battle);
  Arrival arrival = here == nullptr ? first_arrival(delivery) : later_arrival(delivery, *here);
  if (arrival.named.battle) keyring.unlock(*arrival.named.battle);
  return arrival;
}

}  // namespace adjutant::apart
