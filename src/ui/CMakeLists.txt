add_library(hanoi_ui
  context.cpp controls.cpp dock.cpp document_view.cpp fonts.cpp header.cpp icons.cpp interface.cpp map_view.cpp
  mirror.cpp painter.cpp panel.cpp stage.cpp table_view.cpp timeline.cpp)
target_link_libraries(hanoi_ui PUBLIC hanoi_scene imgui)
target_compile_options(hanoi_ui PRIVATE ${HANOI_WARNINGS})
if(HANOI_PAGE)
  # These touch every vertex and glyph of a frame, so they are built for speed and not for size.
  set_source_files_properties(fonts.cpp painter.cpp PROPERTIES COMPILE_OPTIONS -O2)
  set_source_files_properties("${imgui_SOURCE_DIR}/imgui_draw.cpp" TARGET_DIRECTORY imgui PROPERTIES COMPILE_OPTIONS -O2)
endif()
