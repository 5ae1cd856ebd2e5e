#pragma once

#include "core/features/assessor/phrases.hpp"  // As imgui_ui/ still includes it.
