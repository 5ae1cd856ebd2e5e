#include "core/opponent/table/showing.hpp"

#include "core/base/text.hpp"
#include "core/engine/picker.hpp"
#include "core/scene/scene.hpp"

namespace adjutant {

void show_enquiry(const Enquiry& enquiry, const Sketch& sketch, const std::string& seat_name, Scene& scene) {
  scene.prompt = {.question = fmt::format("{}: {}", seat_name, enquiry.question),
                  .help = enquiry.help,
                  .subject = enquiry.subject,
                  .object = enquiry.object};
  for (const Enquiry::Reply& reply : enquiry.replies) {
    scene.prompt.choices.push_back(reply.choice);
    scene.prompt.choices.back().id = static_cast<int>(scene.prompt.choices.size()) - 1;
  }
  assign_keys(scene.prompt.choices);
  scene.sketched = !sketch.marks.empty();
  scene.arrows = sketch.arrows;
  for (const Sketch::Mark& mark : sketch.marks) {
    if (!mark.name.empty()) scene.pieces.push_back(ScenePiece(scene.pieces[mark.piece]));
    ScenePiece& piece = mark.name.empty() ? scene.pieces[mark.piece] : scene.pieces.back();
    piece.cell = mark.cell;
    piece.facing = mark.facing;
    if (mark.unsure) piece.states.emplace_back("place guessed");
    if (mark.unsure) piece.badges.insert(piece.badges.begin(), "?");
    if (mark.name.empty()) continue;
    piece.name = mark.name;
    piece.number = std::ranges::max(collected(scene.pieces, &ScenePiece::number)) + 1;
    piece.figure = fmt::to_string(piece.strength = piece.full_strength = mark.strength);
  }
}

}  // namespace adjutant
