# A function that has swallowed all that it calls has many locals, and they compress badly. A call also packs better
# than the few instructions that would replace it, so only what makes the code clearly smaller is inlined.
# Binaryen's analysis of the whole program (GUFA) finds more for further rounds of -Oz to remove, and so does
# laying out each function's branches anew.
add_link_options(LINKER:-mllvm,-inline-max-stacksize=0 LINKER:-mllvm,-inline-threshold=-60
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20,--gufa,--flatten,--rereloop,-Oz,-Oz)

add_executable(hanoi_core bridge_page.cpp bridge_teaching.cpp bridge_work.cpp libc_overrides.cpp sdl_overrides.cpp)
target_link_libraries(hanoi_core PRIVATE hanoi_ui hanoi_render sdl)
set_target_properties(hanoi_core PROPERTIES SUFFIX .mjs)
target_link_options(hanoi_core PRIVATE --no-entry
  -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=emmalloc -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
  -sSTACK_SIZE=1MB -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_LINEAR_STEP=2MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,HEAPU8)
# sdl_overrides.cpp and libc_overrides.cpp replace these functions, and say why.
foreach(symbol Emscripten_RegisterEventHandlers Emscripten_UnregisterEventHandlers Emscripten_InitMouse SDL_PushEvent
    SDL_InitSubSystem SDL_QuitSubSystem SDL_MousePreInit SDL_MousePostInit SDL_MouseQuit SDL_SetMouseFocus
    SDL_SetKeyboardFocus SDL_TouchQuit Emscripten_FiniMouse Emscripten_CreateWindowFramebuffer
    Emscripten_UpdateWindowFramebuffer Emscripten_DestroyWindowFramebuffer SDL_FreeSurface
    eglGetProcAddress sscanf vsscanf atof vsnprintf)
  target_link_options(hanoi_core PRIVATE "LINKER:--wrap=${symbol}")
endforeach()

add_executable(hanoi_poster poster.cpp)
target_link_libraries(hanoi_poster PRIVATE hanoi_export)
set_target_properties(hanoi_poster PROPERTIES SUFFIX .wasm)
target_link_options(hanoi_poster PRIVATE --no-entry -sSTANDALONE_WASM -sMALLOC=none -sSTACK_SIZE=256KB
  -sINITIAL_MEMORY=4MB)
