// The libraries name these, so the linker would put them in the download, but the page never uses them.
// CMakeLists.txt has the linker call these in their place.

#include <cstdlib>

// NOLINTBEGIN(*-reserved-identifier,*-identifier-naming,cert-dcl*): the linker's names
extern "C" {

// ImGui calls WebGL directly, not through SDL's table of every function.
void* __wrap_eglGetProcAddress(const char* /*name*/) { return nullptr; }

// There are no gamepads, and the style sheet sets the cursor.
int __wrap_SDL_NumJoysticks() { return 0; }
int __wrap_SDL_IsGameController(int /*joystick*/) { return 0; }
void* __wrap_SDL_GameControllerOpen(int /*joystick*/) { return nullptr; }
void __wrap_SDL_GameControllerClose(void* /*gamepad*/) {}
void* __wrap_SDL_CreateSystemCursor(int /*shape*/) { return nullptr; }

// ImGui closes any of its stock widgets that a frame leaves open. Ours are drawn on its lists, and open none.
void __wrap__ZN5ImGui8EndTableEv() { std::abort(); }
void __wrap__ZN5ImGui9EndTabBarEv() { std::abort(); }
void __wrap__ZN5ImGui10EndMenuBarEv() { std::abort(); }
void* __wrap__ZN5ImGui14EndMultiSelectEv() { std::abort(); }
}
// NOLINTEND(*-reserved-identifier,*-identifier-naming,cert-dcl*)
