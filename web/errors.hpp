#pragma once

#include <emscripten/val.h>

#include <exception>
#include <string>

namespace adjutant::web {

/// A C++ exception is opaque to JavaScript, so it crosses as an Error with the same message.
template <typename Action>
auto translating_errors(const Action& action) {
  std::string message;
  try {
    return action();
  } catch (const std::exception& error) {
    message = error.what();
  }
  emscripten::val::global("Error").new_(message).throw_();
}

}  // namespace adjutant::web
