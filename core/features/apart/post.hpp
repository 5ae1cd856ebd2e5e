#pragma once

// The link and the file in which a battle's letters travel.

#include "core/engine/apart/play_apart.hpp"
#include "core/saves/save_file.hpp"

namespace adjutant::apart {

/// What has come in either.
struct Delivery {
  Packet packet;
  /// The battle as its file has it, or as an invitation says that it begins. Null for any other link.
  NamedBattle whole;
  bool is_file = false;
  int signed_by = kNone;  ///< The seat that vouches for the whole of a file.
};

/// What to put after the page's address: "#letter=…". An invitation to a battle that is not built in holds the whole
/// file, and is empty if that is too long for any link.
std::string link_fragment(const Battle& battle, const std::string& name);
bool holds_link(std::string_view text);
/// The furthest of those in the text. Throws InputError.
Delivery read_link(std::string_view text);

/// A save, and its writer's signature.
std::string write_letter_file(const Battle& battle, const std::string& name, Notebook notebook = {});
/// `named` was read from that text. Throws InputError if it is not as it was signed.
Delivery delivery_in_file(NamedBattle named, std::string_view text);

}  // namespace adjutant::apart
