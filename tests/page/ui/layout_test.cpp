// Nothing may be clipped or overlap, at any of the sizes that the product is designed for.
#include <gtest/gtest.h>

#include <set>

#include "model/lesson/built_in.hpp"
#include "page/ui/harness.hpp"
#include "support/pretend_python.hpp"

namespace hanoi {
namespace {

struct Device {
  const char* name;
  Viewport viewport;
  const char* keys;
};

void PrintTo(const Device& screen, std::ostream* out) { *out << screen.name; }

// With its ink's box, which is smaller than its line's.
struct Words {
  std::string text;
  Box box;
};

float widthOf(const Label& label) {
  float width = 0;
  for (const Span& span : label.text.spans) {
    // The atlas has its regular fonts first, and its bold ones last.
    const auto& fonts = ImGui::GetIO().Fonts->Fonts;
    const ImFont& font = *(span.style.bold ? fonts.back() : fonts.front());
    const float size = span.style.raised ? raisedSize(label.size) : label.size;
    for (std::string_view rest = span.text; !rest.empty();) {
      const auto character = static_cast<ImWchar>(takeCharacter(rest));
      width += size * (span.style.mono ? 0.6F : font.GetCharAdvance(character) / kFontUnits);
    }
  }
  return width;
}

void expectLegibleText(const Pass& pass, float leastSize = 14) {
  std::vector<Words> shown;
  Box clip = pass.layout.page;
  for (const Shape& shape : pass.figure.shapes) {
    if (const auto* next = std::get_if<Clip>(&shape)) clip = next->box.value_or(pass.layout.page);
    // A sheet covers all that was drawn before it.
    if (const auto* veil = std::get_if<Rect>(&shape);
        veil != nullptr && veil->box.h == pass.layout.page.h && veil->box.w > 1)
      shown.clear();
    const auto* label = std::get_if<Label>(&shape);
    if (label == nullptr || label->text.empty()) continue;
    const float width = widthOf(*label);
    const float half = label->size * kHalfDigitHeight;
    const Words here{plain(label->text),
                     {label->at.x - width * static_cast<float>(label->align) / 2, label->at.y - half, width, 2 * half}};
    EXPECT_GE(label->size, leastSize) << here.text;
    EXPECT_TRUE(here.box.x >= clip.x && here.box.right() <= clip.right()) << here.text << " is clipped";
    const bool scrolls = clip.y > pass.layout.stage.y || clip.x > 0 || !pass.mirror.dialog.empty();
    EXPECT_TRUE(scrolls || (here.box.y >= clip.y && here.box.bottom() <= clip.bottom())) << here.text << " is clipped";
    const Box visible = intersection(here.box, clip);
    for (const Words& other : shown)
      EXPECT_TRUE(intersection(visible, other.box).empty()) << here.text << " overlaps " << other.text;
    shown.push_back({here.text, visible});
  }
}

void expectUsableControls(const Pass& pass, bool touch) {
  std::set<std::string> ids;
  std::vector<const Control*> fixed;
  for (const Control& control : pass.mirror.controls) {
    EXPECT_TRUE(ids.insert(control.id).second) << control.id << " is there twice";
    EXPECT_FALSE(control.name.empty()) << control.id;
    // The graph has its zoom buttons on it.
    const bool scrolls = pass.layout.panel.contains(control.box.centre()) || !pass.mirror.dialog.empty();
    if (scrolls || control.box.empty() || control.role == Role::Peg || control.role == Role::Surface) continue;
    // The names on the timeline's bands are no controls, and take no press.
    if (control.role == Role::Words) continue;
    if (touch) {
      EXPECT_GE(std::min(control.box.w, control.box.h) * pass.layout.scale, control.role == Role::Progress ? 0 : 43.9F)
          << control.id;
    }
    for (const Control* other : fixed)
      EXPECT_TRUE(intersection(control.box.inset(0.1F, 0.1F), other->box).empty())
          << control.id << " overlaps " << other->id;
    fixed.push_back(&control);
  }
}

class Layouts : public testing::TestWithParam<Device> {};

TEST_P(Layouts, NothingIsClippedOrOverlaps) {
  const Device& screen = GetParam();
  Harness harness;
  harness.interface.resize(screen.viewport, 1);
  const auto check = [&](const std::string& link, std::initializer_list<Action> actions = {}) {
    SCOPED_TRACE(link);
    harness.runtime.open(link + screen.keys);
    for (const Action& action : actions) harness.runtime.send(action);
    finishRuns(harness.runtime);
    const State& state = harness.runtime.state();
    // From the top of the panel down, a screenful at a time.
    for (int page = 0; page < 4; ++page) {
      const Pass pass = harness.draw();
      expectLegibleText(pass);
      expectUsableControls(pass, screen.viewport.touch);
      const Box& panel = state.screen.sheet == Sheet::None ? pass.layout.panel : pass.layout.page;
      const Wheel wheel{Vec2(panel.right() - 4, panel.bottom() - 4) * pass.layout.scale, {0, panel.h * 0.8F}};
      if (panel.empty() || !harness.take({.wheel = wheel})) break;
    }
  };
  for (const char* language : kLanguageNames) {
    const std::string lang = std::string("lang=") + language;
    for (const char* disks : {"&n=1&k=1", "&n=6&k=37", "&n=20&k=end-6", "&n=64&k=end-6"}) {
      for (const char* panel : kPanelNames) check(lang + disks + "&panel=" + panel);
      for (const char* more : {"&view=top", "&view=row", "&mode=try", "&pegs=4&panel=proof", "&pegs=8&panel=recursion"})
        check(lang + disks + more);
    }
    for (const char* puzzle : {"&n=40&rules=adjacent&k=end-6", "&start=CCABCA&goal=AACBBB&k=3&rules=cyclic"}) {
      for (const char* more : {"&panel=recursion", "&panel=proof", "&view=row&mode=try"}) check(lang + puzzle + more);
    }
    for (const char* view : kViewNames) check(lang + "&n=20&pegs=16&k=21&view=" + view);
    for (const char* search : {"&n=12&pegs=4&rules=cyclic", "&n=13&pegs=4&rules=cyclic", "&pegs=16&goal=PAN&mode=try"})
      check(lang + search);
    check(lang + "&pegs=16", {Sheet::Puzzle});
    check(lang + "&n=6&k=31&block=5&call=1&panel=recursion");
    for (const char* game :
         {"&n=3&moves=ABACBCABCACBAB", "&n=3&moves=ACABCBACBABCAC", "&n=64&moves=ACCBAC&panel=moves"})
      check(lang + "&mode=try" + game);
    for (const char* list :
         {"", "&moves=ACABCAACBCBACB", "&moves=ABACBCABCACBAB&panel=moves", "&fill=0", "&fill=1221322312"})
      check(lang + "&mode=check" + list);
    check(lang, {pasteOf("Disks?\ndisk 1: 1 3\ndisk 3: 1 2"), Invoke{"change-reading"}});
    for (int task = 1; task <= 7; ++task)
      check(lang + "&homework=move-position-when-count-solve-program&n=6&seed=1&name=Ann&number=" + decimal(task));
    check(lang + "&homework=program&n=3&seed=1&name=Ann&fill=1221322312", {Invoke{"last"}});
    check(lang, {Invoke{"code"}});
    for (const std::string& source : {swappingSource(), constantSource(), kRightSource + std::string(kCrash)}) {
      check(lang + "&n=4", {EditSource{source, true}});
      check(lang + "&homework=code&n=3&seed=1&name=Ann", {EditSource{source, true}});
    }
    check(lang + "&n=3&mode=try", {Invoke{"hint"}});
    check(lang + "&n=4&mode=try&moves=AC", {Invoke{"watch"}});
    check(lang + "&n=64&detour=2&panel=proof");
    check(lang + "&n=6&panel=graph", {Pick{Position(6, 1)}});
    check(lang + "&n=64&k=end-6", {Invoke{"present"}});
    harness.runtime.command("stop-presenting");
    for (const Sheet sheet : {Sheet::Menu, Sheet::Keys, Sheet::Panels, Sheet::Explanation, Sheet::Puzzle, Sheet::Learn})
      check(lang + "&pegs=8", {sheet});
  }
}

class SceneLayouts : public testing::TestWithParam<Device> {};

TEST_P(SceneLayouts, EveryStepAndSceneFitsInLegibleType) {
  const Device& screen = GetParam();
  Harness harness;
  harness.interface.resize(screen.viewport, 1);
  std::vector<std::string> links;
  for (std::size_t lesson = 0; lesson < builtInNames().size(); ++lesson) {
    for (std::size_t step = 1; step <= builtInLesson(lesson)->steps.size(); ++step)
      links.push_back(std::string("lesson=") + builtInNames()[lesson] + "&step=" + decimal(step));
  }
  for (const std::string scene : kSceneNames) {
    for (const char* puzzle : {"&n=1&k=1", "&n=6&k=38", "&n=20&k=end-7", "&n=64&k=end-7", "&n=15&pegs=4&k=60",
                               "&n=4&k=9&rules=cyclic", "&n=40&k=9&rules=adjacent"})
      links.push_back("scene=" + scene + puzzle);
  }
  for (const char* more : {"&program=lowest-bit&code=cpp", "&program=alternating", "&program=third-peg"})
    links.push_back(std::string("scene=code&n=64&k=end") + more);
  for (const char* task : {"", "&name=Ann", "&name=Ann&number=2", "&name=Ann&number=3", "&name=Ann&number=5",
                           "&name=Ann&number=6", "&name=Ann&number=7"})
    links.push_back(std::string("homework=move-position-when-count-solve-program&n=8&seed=1") + task);
  links.emplace_back("scene=cycle&reveal=2&n=64&k=end-1");
  for (const std::string language : kLanguageNames) {
    for (const std::string& link : links) {
      const std::string whole = std::string(link).append("&lang=").append(language).append(screen.keys);
      SCOPED_TRACE(whole);
      harness.runtime.open(whole);
      const Pass pass = harness.draw();
      const bool presenting = harness.runtime.state().settings.presenting;
      // The made-up language has no designer to shorten its words, so it may shrink, but not overlap.
      expectLegibleText(pass, language == "qx" ? 0 : (presenting ? 22.0F : 14.0F) / pass.layout.scale);
      expectUsableControls(pass, screen.viewport.touch);
      EXPECT_TRUE(!presenting || isInQuiz(harness.runtime.state()) || std::string_view(pass.mirror.scrolls) == "none");
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, SceneLayouts,
                         testing::Values(Device{"Laptop", {1280, 720}, ""}, Device{"Hall", {1280, 720}, "&present=1"},
                                         Device{"Phone", {390, 844, true}, ""},
                                         Device{"SmallPhone", {360, 640, true}, ""},
                                         Device{"PhoneOnItsSide", {844, 390, true}, ""},
                                         Device{"Slide", {800, 450}, "&embed=1"}),
                         [](const auto& screen) { return screen.param.name; });

TEST(Questions, StandWithTheirPictureAndTheirFormOnAPhone) {
  Harness harness;
  harness.interface.resize({390, 664, true}, 1);
  for (const std::string step : {"function&step=8", "proof&step=4", "proof&step=6", "proof&step=14", "circle&step=8",
                                 "binary&step=2", "binary&step=8", "four-pegs&step=7"}) {
    SCOPED_TRACE(step);
    harness.runtime.open("lang=ru&lesson=" + step);
    const Pass asking = harness.draw();
    const auto isOnScreen = [&](std::string_view id) {
      return std::ranges::any_of(asking.mirror.controls,
                                 [&](const Control& control) { return control.id == id && !control.box.empty(); });
    };
    EXPECT_TRUE(isOnScreen("give-answer"));
    EXPECT_FALSE(isOnScreen("play"));
    EXPECT_GE(asking.layout.stage.h, 180);
    harness.runtime.send(Invoke{"show-answer"});
    for (int frame = 0; frame < 400; ++frame) harness.runtime.send(Tick{0.05});
    expectLegibleText(harness.draw());
  }
}

// A height of 0 stands for the one that Share's snippet gives. The others are what people give a frame by hand.
TEST(Figures, FitTheirFrameInLegibleTypeWithNoGroundAndFewControls) {
  Harness harness;
  const std::vector<std::pair<float, float>> frames{{358, 0},   {520, 0},   {699, 0},   {700, 0},  {900, 0},
                                                    {358, 201}, {358, 240}, {358, 400}, {640, 360}};
  for (const auto& [width, height] : frames) {
    for (const std::string scene : kSceneNames) {
      for (const char* more : {"&n=1", "&n=4&k=9&lang=ru", "&n=64&k=end-7&lang=ru", "&n=3&mode=try&moves=AB&lang=ru"}) {
        const std::string link = "embed=figure&scene=" + scene + more;
        SCOPED_TRACE(link + " in " + decimal(static_cast<Count>(width)) + "x" + decimal(static_cast<Count>(height)));
        harness.runtime.open(link);
        const bool isBoard = shownScene(harness.runtime.state()) == Scene::Board;
        const float ofScene = width < 700 ? 548 : 0.375F * width + 48;
        const float ofSnippet = isBoard ? 0.55F * width + 48 : ofScene;
        harness.interface.resize({width, height > 0 ? height : ofSnippet, width < 600}, 1);
        const Pass pass = harness.draw();
        expectLegibleText(pass);
        expectUsableControls(pass, width < 600);
        const auto isUnderPicture = [&](const Control& control) { return control.box.centre().y > pass.layout.dock.y; };
        EXPECT_LE(std::ranges::count_if(pass.mirror.controls, isUnderPicture), 4);
        for (const Shape& shape : pass.figure.shapes) {
          const auto* rect = std::get_if<Rect>(&shape);
          EXPECT_FALSE(rect != nullptr && rect->box.w >= width && rect->box.h >= pass.layout.dock.h);
        }
      }
    }
  }
}

TEST(FirstScreen, HasAtMostTwentyFourControls) {
  Harness harness;
  harness.interface.resize({1280, 720}, 1);
  const auto isControl = [](const Control& control) { return control.role != Role::Scroller; };
  for (const char* link : {"", "n=5"}) {
    harness.runtime.open(link);
    EXPECT_LE(std::ranges::count_if(harness.draw().mirror.controls, isControl), 24) << link;
  }
}

void expectWholeWordsOnButtons(const Pass& pass) {
  for (const Shape& shape : pass.figure.shapes) {
    const auto* label = std::get_if<Label>(&shape);
    if (label == nullptr || !plain(label->text).ends_with("…")) continue;
    for (const Control& control : pass.mirror.controls) {
      const bool fixed = control.role == Role::Button && !pass.layout.panel.contains(control.box.centre());
      EXPECT_FALSE(fixed && control.box.contains(label->at)) << control.id << " says " << plain(label->text);
    }
  }
}

void expectPartsFillThePage(const Layout& layout) {
  float area = 0;
  for (const Box& part : {layout.header, layout.sentence, layout.notes, layout.bar, layout.stage, layout.calls,
                          layout.offer, layout.reply, layout.panel, layout.dock})
    area += part.w * part.h;
  EXPECT_NEAR(area, layout.page.w * layout.page.h, 1);
}

TEST(AnyWindow, IsFilledAndHasWholeButtons) {
  Harness harness;
  for (const std::string language : {"&lang=en", "&lang=ru"}) {
    for (const char* link :
         {"n=25", "mode=try&moves=AB", "mode=check&moves=AB", "lesson=recursion&step=2", "lesson=recursion&step=30",
          "lesson=induction&step=7", "lesson=function&step=16", "homework=solve-when&seed=1&name=Ann", "homework=move",
          "homework=program&seed=1&name=Ann", "mode=check&source=", "homework=code&seed=1&name=Ann",
          "homework=when&seed=1&name=Ann&answers=5", "scene=cycle", "embed=1", "present=1", ""}) {
      harness.runtime.command("stop-presenting");
      harness.runtime.open(link + language);
      for (int width = 320; width <= 1400; width += width < 900 ? 8 : 40) {
        for (const int height : {300, 400, 640}) {
          SCOPED_TRACE(link + language + " " + decimal(width) + "×" + decimal(height));
          harness.interface.resize({static_cast<float>(width), static_cast<float>(height), true}, 1);
          const Pass pass = harness.draw();
          expectUsableControls(pass, true);
          expectWholeWordsOnButtons(pass);
          expectPartsFillThePage(pass.layout);
        }
      }
    }
  }
}

TEST(AnyWindow, ShowsAQuestionsFormAndItsBoard) {
  Harness harness;
  for (const Viewport viewport : {Viewport{480, 270}, {568, 320}, {640, 360}, {390, 400}, {667, 375}, {320, 568}}) {
    harness.interface.resize(viewport, 1);
    for (const std::string kind : {"move", "position", "when", "count", "solve", "program", "code"}) {
      SCOPED_TRACE(kind + " " + decimal(static_cast<int>(viewport.width)));
      harness.runtime.open("seed=1&name=Ann&homework=" + kind);
      const Layout layout = harness.draw().layout;
      EXPECT_GE(std::min(layout.stage.w, layout.stage.h), 120);
      EXPECT_TRUE(kind == "solve" ? layout.panelButton || !layout.panel.empty() : layout.panel.w >= 270);
    }
  }
}

TEST(Sheets, AreNotWrittenOverByALessonsSentence) {
  Harness harness;
  harness.interface.resize({390, 844, true}, 1);
  harness.runtime.open("lesson=cycle");
  EXPECT_FALSE(harness.draw().mirror.sentence.empty());
  harness.runtime.send(Sheet::Menu);
  EXPECT_TRUE(harness.draw().mirror.sentence.empty());
}

TEST(Presenting, KeepsTheTimelineAsLargeAndScrollsNoPanel) {
  Harness harness;
  harness.interface.resize({1280, 720}, 1);
  const Box before = harness.draw().layout.timeline;
  for (const std::string panel : kPanelNames) {
    harness.runtime.open("n=20&k=38&present=1&panel=" + panel);
    const Pass pass = harness.draw();
    EXPECT_GE(pass.layout.timeline.w * pass.layout.scale, before.w);
    EXPECT_GE(pass.layout.timeline.h * pass.layout.scale, before.h);
    EXPECT_STREQ(pass.mirror.scrolls, "none") << panel;
    expectLegibleText(pass, 22 / pass.layout.scale);
  }
}

INSTANTIATE_TEST_SUITE_P(, Layouts,
                         testing::Values(Device{"Laptop", {1280, 720}, ""}, Device{"FullHd", {1920, 1080}, ""},
                                         Device{"Projector", {1024, 768}, ""}, Device{"Phone", {390, 844, true}, ""},
                                         Device{"SmallPhone", {360, 640, true}, ""},
                                         Device{"PhoneOnItsSide", {844, 390, true}, ""},
                                         Device{"LowPhone", {844, 300, true}, ""},
                                         Device{"SmallWindow", {640, 360}, ""}, Device{"Embed", {640, 360}, "&embed=1"},
                                         Device{"SmallestEmbed", {480, 270}, "&embed=1"}),
                         [](const auto& screen) { return screen.param.name; });

}  // namespace
}  // namespace hanoi
