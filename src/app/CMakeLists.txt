add_library(hanoi_app
  animation.cpp caption.cpp commands.cpp game.cpp json.cpp labels.cpp moment.cpp notice.cpp playback.cpp report.cpp
  setup.cpp share.cpp update.cpp window.cpp
  explain/cycle.cpp explain/document.cpp explain/formula.cpp explain/game.cpp explain/graph.cpp explain/moves.cpp
  explain/panels.cpp explain/proof.cpp explain/recursion.cpp explain/sheets.cpp explain/splits.cpp
  link/number.cpp link/query.cpp link/read.cpp link/write.cpp
  text/text.cpp text/voice.cpp)
target_link_libraries(hanoi_app PUBLIC hanoi::solver)
target_compile_options(hanoi_app PRIVATE ${HANOI_WARNINGS})
