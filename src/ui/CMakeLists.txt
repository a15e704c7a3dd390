add_library(hanoi_ui
  context.cpp controls.cpp dock.cpp document_view.cpp fonts.cpp header.cpp icons.cpp interface.cpp map_view.cpp
  mirror.cpp painter.cpp panel.cpp stage.cpp table_view.cpp timeline.cpp)
target_link_libraries(hanoi_ui PUBLIC hanoi_scene imgui)
target_compile_options(hanoi_ui PRIVATE ${HANOI_WARNINGS})
