// Stand-ins for library code that the linker can reach and the page never needs. CMakeLists.txt lists them for --wrap.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker chooses these names.
extern "C" {

// SDL's listeners cancel keys, wheels and touches that belong to the browser. The shell passes input in, and sets
// cursors.
void __wrap_Emscripten_RegisterEventHandlers(void* /*window*/) {}
void __wrap_Emscripten_UnregisterEventHandlers(void* /*window*/) {}
void __wrap_Emscripten_InitMouse() {}

// Looking a GL function up by name would link every one of them.
void* __wrap_eglGetProcAddress(const char* /*name*/) { return nullptr; }

// Dear ImGui's settings file and SDL's hints, of which there are none.
int __wrap_sscanf(const char* /*text*/, const char* /*format*/, ...) { return 0; }
int __wrap_vsscanf(const char* /*text*/, const char* /*format*/, void* /*values*/) { return 0; }
double __wrap_strtod(const char* /*text*/, char** /*end*/) { return 0; }
double __wrap_atof(const char* /*text*/) { return 0; }

// Their logs and error messages, which nothing reads.
int __wrap_vsnprintf(char* text, unsigned long size, const char* /*format*/, void* /*values*/) {
  if (size > 0) text[0] = 0;
  return 0;
}

// The sine of an angle of millions of turns, which takes a table that does not compress.
int __wrap___rem_pio2_large(double* /*angle*/, double* rest, int /*exponent*/, int /*parts*/, int /*precision*/) {
  *rest = 0;
  return 0;
}

// Nothing polls SDL's queue.
int __wrap_SDL_PushEvent(void* /*event*/) { return 0; }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
