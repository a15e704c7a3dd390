add_library(hanoi_scene
  board.cpp board_labels.cpp figure.cpp handout.cpp layout.cpp map.cpp marks.cpp palette.cpp pictures.cpp stage.cpp
  svg.cpp tikz.cpp timeline.cpp)
target_link_libraries(hanoi_scene PUBLIC hanoi_app glm::glm)
target_compile_options(hanoi_scene PRIVATE ${HANOI_WARNINGS})
