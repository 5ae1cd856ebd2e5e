#pragma once

// Saves go through cereal's JSON archives. This is the only place that includes cereal's archive headers.

#include <functional>
#include <string>

#include "core/files/archive.hpp"
#include "core/files/document.hpp"

namespace adjutant {

using ArchiveBody = std::function<void(Archive&)>;

std::string write_json(const ArchiveBody& body);

/// The fields of the outermost record must be read in the order written; the body may stop early. Throws InputError.
void read_json(const std::string& json, const ArchiveBody& body);

/// The whole of it, whatever its fields. Throws InputError.
Node parse_json(const std::string& json);
std::string write_json(const Node& document);

}  // namespace adjutant
