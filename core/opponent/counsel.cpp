#include "core/opponent/counsel.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/engine/picker.hpp"

namespace adjutant {

Prompt Enquiry::prompt(const std::string& seat_name) const {
  Prompt prompt{.question = fmt::format("{}: {}", seat_name, question), .help = help};
  for (const std::string& reply : replies)
    prompt.choices.push_back({.id = static_cast<int>(prompt.choices.size()), .label = reply});
  assign_keys(prompt.choices);
  return prompt;
}

std::string Enquiry::remark(int reply) const {
  if (reply < 0 || reply >= std::ssize(replies)) throw InputError("That is not one of the answers on offer.");
  return fmt::format("{} {}.", capitalised(question), replies[reply]);
}

}  // namespace adjutant
