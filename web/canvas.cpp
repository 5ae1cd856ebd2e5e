#include "web/canvas.hpp"

#include <GLES3/gl3.h>
#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

#include <array>
#include <map>
#include <stdexcept>

// ImGui's renderer reads the GL state each frame, to put it back, and reading can wait on the graphics process. Nothing
// else draws here, so the first answers serve for ever. CMakeLists.txt has the linker call this.
// NOLINTBEGIN(*-reserved-identifier,*-identifier-naming,cert-dcl*): the linker's names
extern "C" void __real_glGetIntegerv(GLenum name, GLint* values);
extern "C" void __wrap_glGetIntegerv(GLenum name, GLint* values) {
  static std::map<GLenum, std::array<GLint, 4>> known;
  const auto [entry, is_new] = known.try_emplace(name);
  if (is_new) __real_glGetIntegerv(name, entry->second.data());
  std::copy_n(entry->second.begin(), name == GL_VIEWPORT || name == GL_SCISSOR_BOX ? 4 : 1, values);
}
// NOLINTEND(*-reserved-identifier,*-identifier-naming,cert-dcl*)

namespace adjutant::web {

Canvas::Canvas() {
  // By default SDL listens on the whole window, and swallows the keys meant for DOM controls.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  if (SDL_VideoInit(nullptr) != 0) throw std::runtime_error(SDL_GetError());

  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  // The style sheet decides the size.
  window_ =
      SDL_CreateWindow("Adjutant", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr) throw std::runtime_error(SDL_GetError());

  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange;
  ImGui_ImplSDL2_InitForOpenGL(window_, context_);
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

Canvas::~Canvas() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
  SDL_VideoQuit();
}

void Canvas::prepare_frame() {
  // SDL reports a cancelled touch as an ordinary release, so input comes from shell/js/gestures.js instead.
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  if (graphics_released_) ImGui_ImplOpenGL3_CreateDeviceObjects();
  graphics_released_ = false;
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
}

void Canvas::begin_frame() {
  prepare_frame();
  ImGui::NewFrame();
}

std::vector<unsigned char> Canvas::pixels_of(ui::PictureSize size, const std::function<void()>& draw) {
  prepare_frame();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
  io.DisplayFramebufferScale = {size.density, size.density};
  ImGui::NewFrame();
  draw();
  ImGui::Render();

  const auto width = static_cast<int>(io.DisplaySize.x * size.density);
  const auto height = static_cast<int>(io.DisplaySize.y * size.density);
  GLuint framebuffer = 0;
  GLuint colours = 0;
  glGenFramebuffers(1, &framebuffer);
  glGenRenderbuffers(1, &colours);
  glBindRenderbuffer(GL_RENDERBUFFER, colours);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  const std::ptrdiff_t row = std::ptrdiff_t{4} * width;
  std::vector<unsigned char> pixels(static_cast<std::size_t>(row * height));
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glDeleteFramebuffers(1, &framebuffer);
  glDeleteRenderbuffers(1, &colours);
  // GL counts rows from the bottom.
  for (int y = 0; y < height / 2; ++y) {
    std::swap_ranges(pixels.begin() + y * row, pixels.begin() + (y + 1) * row, pixels.end() - (y + 1) * row);
  }
  return pixels;
}

void Canvas::end_frame() {
  ImGui::Render();
  int width = 0;
  int height = 0;
  SDL_GL_GetDrawableSize(window_, &width, &height);
  glViewport(0, 0, width, height);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Canvas::drop_frame() { ImGui::EndFrame(); }

void Canvas::release_graphics() {
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  graphics_released_ = true;
}

}  // namespace adjutant::web
