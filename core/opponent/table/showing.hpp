// The computer's enquiries and its sketch, in a scene.
#pragma once

#include "core/opponent/counsel.hpp"

namespace adjutant {

struct Scene;

void show_enquiry(const Enquiry& enquiry, const Sketch& sketch, const std::string& seat_name, Scene& scene);

}  // namespace adjutant
