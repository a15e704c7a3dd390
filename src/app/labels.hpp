// Words on the page's furniture. A command's own label is in commands.cpp.
#pragma once

#include "app/state.hpp"

namespace hanoi::label {

inline constexpr Phrase kTitle{"Tower of Hanoi", "Ханойская башня"};
inline constexpr Phrase kDisks{"Disks", "Диски"};
inline constexpr Phrase kPegs{"Pegs", "Стержни"};
inline constexpr Phrase kSpeed{"Speed", "Скорость"};
inline constexpr Phrase kZoom{"Zoom", "Масштаб"};
inline constexpr Phrase kMore{"More", "Ещё"};
inline constexpr Phrase kTimeline{"Timeline", "Шкала ходов"};
inline constexpr Phrase kExplanation{"Explanation", "Объяснение"};
inline constexpr Phrase kYourGame{"Your game", "Ваша игра"};
inline constexpr Phrase kPeg{"Peg {0}", "Стержень {0}"};
inline constexpr Phrase kDisk{"{0:Disk}", "{0:Диск}"};
inline constexpr Phrase kDiskOfBit{"disk", "диск"};
inline constexpr Phrase kGoToMove{"Go to move {0}", "Перейти к ходу {0}"};
inline constexpr Phrase kMap{"Map of all positions. Arrow keys move a cursor, and Enter picks the position under it.",
                             "Карта всех позиций. Стрелки двигают курсор, Enter выбирает позицию под ним."};
inline constexpr Phrase kMapZoomIn{"Zoom in on the map", "Приблизить карту"};
inline constexpr Phrase kMapZoomOut{"Zoom out of the map", "Отдалить карту"};
inline constexpr Phrase kMapFollow{"Follow the current position", "Следить за текущей позицией"};
inline constexpr Phrase kSolveFromThere{"Solve from this position", "Решить с этой позиции"};

inline constexpr std::array<Phrase, 3> kViews{{{"3D", "3D"}, {"Top", "Сверху"}, {"Row", "В ряд"}}};
inline constexpr std::array<Phrase, 7> kPanels{{{"Cycle", "Цикл"},
                                                {"Recursion", "Рекурсия"},
                                                {"Formula", "Формула"},
                                                {"Proof", "Минимум"},
                                                {"Moves", "Ходы"},
                                                {"Graph", "Граф"},
                                                {"No panel", "Без панели"}}};

// "2 moves/s", "all in 10 s"
Text speed(const State& state);

}  // namespace hanoi::label
