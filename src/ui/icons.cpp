#include "ui/icons.hpp"

#include <cmath>

namespace hanoi {

Figure iconFigure(Icon icon, Vec2 centre, Color color) {
  Figure figure;
  const bool mirrored =
      icon == Icon::First || icon == Icon::Previous || icon == Icon::PlayBackwards || icon == Icon::Undo;
  const auto at = [&](Vec2 offset) { return centre + offset * Vec2(mirrored ? -1 : 1, 1); };
  const auto stroke = [&](std::vector<Vec2> points) {
    for (Vec2& point : points) point = at(point);
    figure.add(Line{std::move(points), color, 2});
  };
  const auto bar = [&](float x, float y, float w, float h) {
    figure.add(Rect{{at({x, y}).x - w / 2, centre.y + y - h / 2, w, h}, color});
  };
  const auto wedge = [&](Vec2 a, Vec2 b, Vec2 c) { figure.add(Triangle{{at(a), at(b), at(c)}, color}); };
  // Angles in eighths of a turn, clockwise from the right.
  const auto arc = [](std::vector<Vec2> points, Vec2 middle, float radius, int from, int to) {
    for (int step = 2 * from; step <= 2 * to; ++step) {
      const float angle = static_cast<float>(step) * 0.3926991F;
      points.push_back(middle + radius * Vec2(std::cos(angle), std::sin(angle)));
    }
    return points;
  };

  switch (icon) {
    case Icon::None: break;
    case Icon::First:
    case Icon::Last:
      wedge({-7, -7}, {4, 0}, {-7, 7});
      bar(6, 0, 2, 14);
      break;
    case Icon::Previous:
    case Icon::Next: stroke({{-3, -7}, {4, 0}, {-3, 7}}); break;
    case Icon::Play:
    case Icon::PlayBackwards: wedge({-5, -8.5F}, {9, 0}, {-5, 8.5F}); break;
    case Icon::Pause:
      bar(-4, 0, 4, 16);
      bar(4, 0, 4, 16);
      break;
    case Icon::Reverse:
      wedge({0, -6}, {-9, 0}, {0, 6});
      wedge({8, -6}, {-1, 0}, {8, 6});
      break;
    case Icon::Loop:
      stroke(arc({{2, 5}}, {-4, 0}, 5, 2, 6));
      stroke(arc({}, {4, 0}, 5, -1, 2));
      wedge({-4, -9}, {3, -5}, {-4, -1});
      break;
    case Icon::Plus: bar(0, 0, 2, 12); [[fallthrough]];
    case Icon::Minus: bar(0, 0, 12, 2); break;
    case Icon::Fit:
      bar(0, 0, 8, 2);
      for (const float side : {-1.0F, 1.0F}) {
        bar(9 * side, 0, 2, 14);
        wedge({3 * side, -4}, {8 * side, 0}, {3 * side, 4});
      }
      break;
    case Icon::Link:
      stroke({{-3, 3}, {3, -3}});
      for (const float side : {-1.0F, 1.0F}) {
        std::vector<Vec2> half = arc({{-1.5F, -4}}, {4, -4}, 3.9F, 5, 9);
        half.emplace_back(4, 1.5F);
        for (Vec2& point : half) point *= side;
        stroke(std::move(half));
      }
      break;
    case Icon::Check: stroke({{-7, 0}, {-2, 5}, {7, -5}}); break;
    case Icon::Menu:
      for (const float y : {-6.0F, 0.0F, 6.0F}) bar(0, y, 16, 2);
      break;
    case Icon::Close:
      stroke({{-6, -6}, {6, 6}});
      stroke({{-6, 6}, {6, -6}});
      break;
    case Icon::Out:
      stroke({{-2, -6}, {-7, -6}, {-7, 7}, {6, 7}, {6, 2}});
      stroke({{-1, 1}, {5, -5}});
      wedge({1, -8}, {8, -8}, {8, -1});
      break;
    case Icon::Undo:
    case Icon::Redo: {
      std::vector<Vec2> path = arc({{3, 7}}, {-2, 2}, 5, 2, 6);
      path.emplace_back(3, -3);
      stroke(std::move(path));
      wedge({2, -8}, {9, -3}, {2, 2});
      break;
    }
    case Icon::Info:
      figure.add(Ellipse{centre, Vec2(9), color, 1.5F});
      bar(0, -4, 2, 2);
      bar(0, 2, 2, 6);
      break;
    case Icon::Share:
      stroke({{-7, 0}, {-7, 8}, {7, 8}, {7, 0}});
      bar(0, 0, 2, 8);
      wedge({-5, -3}, {0, -10}, {5, -3});
      break;
    case Icon::Restart:
      stroke(arc({}, {0, 1}, 7, -2, 4));
      wedge({1, -11}, {-6, -6}, {1, -1});
      break;
    case Icon::Target:
      figure.add(Ellipse{centre, Vec2(7), color, 2});
      figure.add(Ellipse{centre, Vec2(2.5F), color});
      break;
  }
  return figure;
}

}  // namespace hanoi
