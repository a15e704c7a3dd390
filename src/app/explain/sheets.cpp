// Settings, the list of keys, and the panels that a narrow screen has no tab for.
#include "app/commands.hpp"
#include "app/explain/panels.hpp"
#include "app/labels.hpp"
#include "app/link/link.hpp"

namespace hanoi {
namespace {

template <class Enum, std::size_t Size>
Buttons choices(const Text& label, const char* key, const std::array<const char*, Size>& names,
                const std::array<Text, Size>& labels, Enum current) {
  Buttons row{label, {}};
  for (std::size_t i = 0; i < Size; ++i) {
    const auto value = static_cast<Enum>(i);
    row.buttons.push_back({std::string(key) + "-" + names[i], labels[i], value, value == current});
  }
  return row;
}

template <class SetPeg>
Buttons pegChoices(const State& state, const Text& label, const std::string& key, std::optional<Peg> current) {
  Buttons row{label, {}};
  for (Peg peg = 0; peg < state.puzzle.pegs; ++peg) {
    row.buttons.push_back({key + "-" + pegLetter(peg), voiceOf(state).peg(peg), SetPeg{peg}, peg == current});
  }
  return row;
}

Buttons panelChoices(const State& state, const Text& label) {
  std::array<Text, kPanelNames.size()> labels;
  for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = voiceOf(state)(label::kPanels[i]);
  return choices(label, "panel", kPanelNames, labels, state.panel);
}

Document settingsSheet(const State& state) {
  const Voice say = voiceOf(state);
  const Puzzle& puzzle = state.puzzle;
  Document document;
  document.add(Buttons{say({"Mode", "Режим"}),
                       {toggleFor(Command::Watch, state, state.mode == Mode::Watch),
                        toggleFor(Command::Try, state, state.mode == Mode::Try)}});
  document.add(choices(say({"View", "Вид"}), "view", kViewNames,
                       {say(label::kViews[0]), say(label::kViews[1]), say(label::kViews[2])}, state.view));
  Buttons presets{say(label::kDisks), {}};
  for (const int disks : {3, 6, 10, 20, 64})
    presets.buttons.push_back({"disks-" + decimal(disks), say.number(disks), SetDisks{disks}, disks == puzzle.disks});
  document.add(std::move(presets));
  document.add(Stepper{say(label::kPegs), say.number(puzzle.pegs), Command::FewerPegs, Command::MorePegs});
  document.add(pegChoices<SetFrom>(state, say({"Start", "Старт"}), "from",
                                   puzzle.start ? std::nullopt : std::optional(puzzle.from)));
  document.add(pegChoices<SetTo>(state, say({"Goal", "Цель"}), "to", puzzle.to));
  document.add(Buttons{{}, {buttonFor(Command::First, state), buttonFor(Command::Last, state)}});
  document.add(Stepper{say(label::kSpeed), label::speed(state), Command::Slower, Command::Faster});
  document.add(Stepper{say(label::kZoom), {}, Command::ZoomOut, Command::ZoomIn});
  document.add(Buttons{say({"Play", "Ходы"}),
                       {toggleFor(Command::ToggleLoop, state, state.loop.has_value()),
                        toggleFor(Command::Reverse, state, state.backwards)}});
  document.add(Rule{});
  document.add(choices(say({"Language", "Язык"}), "lang", kLanguageNames, {"English", "Русский"}, say.language));
  document.add(choices(say({"Theme", "Тема"}), "theme", kThemeNames,
                       {say({"Light", "Светлая"}), say({"Dark", "Тёмная"})}, themeOf(state)));
  document.add(choices(say({"Numbering", "Номера"}), "numbering", kNumberingNames,
                       {say({"A, B, C", "A, B, C"}), say({"From 0", "С нуля"})}, state.numbering));
  const bool shown = state.panel != Panel::None;
  document.add(Buttons{say({"Panel", "Панель"}),
                       {{"panel-shown", say({"Shown", "Видна"}), shown ? state.panel : Panel::Cycle, shown},
                        {"panel-none", say({"Hidden", "Скрыта"}), Panel::None, !shown}}});
  document.add(Rule{});
  document.add(Buttons{
      {}, {buttonFor(Command::Present, state), buttonFor(Command::Keys, state), buttonFor(Command::Licences, state)}});
  return document;
}

struct KeyHelp {
  Phrase keys;
  Phrase effect;
};

constexpr auto kKeyHelp = std::to_array<KeyHelp>({
    {{"←  →", "←  →"}, {"One move back or on", "Ход назад или вперёд"}},
    {{"PgUp  PgDn", "PgUp  PgDn"}, {"The same, for clickers", "То же, для пульта"}},
    {{"Home  End", "Home  End"}, {"First or last position", "В начало или в конец"}},
    {{"Space", "Пробел"}, {"Play or pause", "Пуск или пауза"}},
    {{"R", "R"}, {"Change direction", "Сменить направление"}},
    {{"[  ]", "[  ]"}, {"Slower or faster", "Медленнее или быстрее"}},
    {{"G", "G"}, {"Go to move", "Перейти к ходу"}},
    {{"+  −  0", "+  −  0"}, {"Zoom in, out, or fit", "Масштаб шкалы"}},
    {{"Shift ←  →", "Shift ←  →"}, {"Pan the timeline", "Сдвинуть шкалу"}},
    {{"L  I  O", "L  I  O"}, {"Loop, its start, its end", "Повтор, его начало, конец"}},
    {{"S  Shift S", "S  Shift S"}, {"Step over or out", "Шаг с обходом, с выходом"}},
    {{"V", "V"}, {"Next view", "Следующий вид"}},
    {{"Q  E", "Q  E"}, {"Turn the board", "Повернуть доску"}},
    {{"1 … 8", "1 … 8"}, {"Pick up, put down", "Взять диск, положить"}},
    {{"H", "H"}, {"Hint", "Подсказка"}},
    {{"Ctrl Z  Y", "Ctrl Z  Y"}, {"Undo or redo", "Отменить или вернуть"}},
    {{"C", "C"}, {"Copy the link", "Скопировать ссылку"}},
    {{"F", "F"}, {"Present", "Режим показа"}},
    {{"Esc", "Esc"}, {"Close or cancel", "Закрыть или отменить"}},
    {{"?", "?"}, {"This list", "Этот список"}},
});

Document keysSheet(const State& state) {
  const Voice say = voiceOf(state);
  Document document;
  document.add(Table{"key",
                     Table::Code,
                     {{{}, bold("PgUp  PgDn")}, {{}, say({"Loop, its start, its end", "Шаг с обходом, с выходом"})}},
                     kKeyHelp.size(),
                     [=](Count index) { return Row{{bold(say(kKeyHelp[index].keys)), say(kKeyHelp[index].effect)}}; }});
  return document;
}

}  // namespace

Text sheetTitle(const State& state) {
  const Voice say = voiceOf(state);
  if (state.sheet == Sheet::Settings) return say(infoOf(Command::Settings).label);
  if (state.sheet == Sheet::Keys) return say(infoOf(Command::Keys).label);
  return say(label::kExplanation);
}

Document frontDocument(const State& state) {
  if (state.sheet == Sheet::Settings) return settingsSheet(state);
  if (state.sheet == Sheet::Keys) return keysSheet(state);
  if (state.sheet != Sheet::Panels) return panelDocument(state);
  Document document;
  document.add(panelChoices(state, {}));
  return document;
}

}  // namespace hanoi
