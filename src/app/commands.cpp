#include "app/commands.hpp"

#include "app/moment.hpp"
#include "app/playback.hpp"
#include "app/window.hpp"

namespace hanoi {
namespace {

using enum Command;

constexpr auto kCommands = std::to_array<CommandInfo>({
    {First, "first", {"First position", "В начало"}},
    {Previous, "previous", {"Previous move", "Ход назад"}},
    {Next, "next", {"Next move", "Ход вперёд"}},
    {Last, "last", {"Last position", "В конец"}},
    {Play, "play", {"Play", "Воспроизвести"}},
    {PlayBackwards, "play-backwards", {"Play backwards", "Воспроизвести назад"}},
    {Pause, "pause", {"Pause", "Пауза"}},
    {TogglePlay, "toggle-play", {"Play or pause", "Пуск или пауза"}},
    {Reverse, "reverse", {"Backwards", "Обратно"}},
    {Slower, "slower", {"Slower", "Медленнее"}},
    {Faster, "faster", {"Faster", "Быстрее"}},
    {ZoomIn, "zoom-in", {"Zoom in on the timeline", "Приблизить шкалу"}},
    {ZoomOut, "zoom-out", {"Zoom out of the timeline", "Отдалить шкалу"}},
    {ZoomFit, "zoom-fit", {"Show the whole solution", "Показать всё решение"}},
    {PanLeft, "pan-left", {"Earlier moves", "Более ранние ходы"}},
    {PanRight, "pan-right", {"Later moves", "Более поздние ходы"}},
    {ToggleLoop, "loop", {"Loop", "Повтор"}},
    {LoopFromHere, "loop-from", {"Start of the loop", "Начало повтора"}},
    {LoopToHere, "loop-to", {"End of the loop", "Конец повтора"}},
    {FewerDisks, "fewer-disks", {"Fewer disks", "Меньше дисков"}},
    {MoreDisks, "more-disks", {"More disks", "Больше дисков"}},
    {FewerPegs, "fewer-pegs", {"Fewer pegs", "Меньше стержней"}},
    {MorePegs, "more-pegs", {"More pegs", "Больше стержней"}},
    {Classic, "classic", {"Back to the classic puzzle", "Вернуться к классической задаче"}},
    {NextView, "next-view", {"Next view", "Следующий вид"}},
    {TurnLeft, "turn-left", {"Turn the board left", "Повернуть доску влево"}},
    {TurnRight, "turn-right", {"Turn the board right", "Повернуть доску вправо"}},
    {StepOver, "step-over", {"Step over", "Шаг с обходом"}},
    {StepOut, "step-out", {"Step out", "Шаг с выходом"}},
    {ZoomToCall, "zoom-to-call", {"Zoom", "Приблизить"}},
    {Watch, "watch", {"Watch", "Смотреть"}},
    {Try, "try", {"Try it yourself", "Попробовать"}},
    {Undo, "undo", {"Undo", "Отменить"}},
    {Redo, "redo", {"Redo", "Вернуть"}},
    {Restart, "restart", {"Start over", "Сначала"}},
    {Hint, "hint", {"Hint", "Подсказка"}},
    {ShowMe, "show-me", {"Show me from here", "Показать отсюда"}},
    {Present, "present", {"Present", "Показ"}},
    {StopPresenting, "stop-presenting", {"Stop presenting", "Закончить показ"}},
    {Command::Settings, "settings", {"Settings", "Настройки"}},
    {Keys, "keys", {"Keys", "Клавиши"}},
    {Escape, "escape", {"Close", "Закрыть"}},
    {Dismiss, "dismiss", {"Dismiss the notice", "Скрыть сообщение"}},
    {Suspend, "suspend", {"Suspend", "Приостановить"}},
    {Resume, "resume", {"Resume", "Продолжить"}},
    {Rest, "rest", {"Hide the controls", "Скрыть управление"}},
    {Wake, "wake", {"Show the controls", "Показать управление"}},
    {Copied, "copied", {"Link copied", "Ссылка скопирована"}},
    {Share, "share", {"Share", "Поделиться"}},
    {CopyLink, "copy-link", {"Copy the link", "Скопировать ссылку"}},
    {Licences, "licences", {"Licences", "Лицензии"}},
    {FullPage, "full-page", {"Open the full page", "Открыть на отдельной странице"}},
    {FocusGoTo, "goto", {"Go to move", "К ходу"}},
});

consteval bool inOrder() {
  for (std::size_t i = 0; i < kCommands.size(); ++i) {
    if (static_cast<std::size_t>(kCommands[i].command) != i) return false;
  }
  return kCommands.back().command == FocusGoTo;
}
static_assert(inOrder());

struct Binding {
  std::string_view code;
  Command plain;
  std::optional<Command> shifted{};
};

constexpr auto kBindings = std::to_array<Binding>({
    {"ArrowLeft", Previous, PanLeft},
    {"ArrowRight", Next, PanRight},
    {"PageUp", Previous},
    {"PageDown", Next},
    {"Home", First},
    {"End", Last},
    {"Space", TogglePlay},
    {"KeyR", Reverse},
    {"BracketLeft", Slower},
    {"BracketRight", Faster},
    {"Equal", ZoomIn},
    {"NumpadAdd", ZoomIn},
    {"Minus", ZoomOut},
    {"NumpadSubtract", ZoomOut},
    {"Digit0", ZoomFit},
    {"Numpad0", ZoomFit},
    {"KeyL", ToggleLoop},
    {"KeyI", LoopFromHere},
    {"KeyO", LoopToHere},
    {"KeyG", FocusGoTo},
    {"KeyV", NextView},
    {"KeyQ", TurnLeft},
    {"KeyE", TurnRight},
    {"KeyS", StepOver, StepOut},
    {"KeyH", Hint},
    {"KeyF", Present},
    {"KeyC", CopyLink},
    {"Slash", Keys},
    {"Escape", Escape},
});

std::optional<Action> gameKey(const KeyPress& key) {
  if (key.control) {
    if (key.code == "KeyZ") return key.shift ? Redo : Undo;
    return key.code == "KeyY" ? std::optional<Action>(Redo) : std::nullopt;
  }
  const bool digitKey = key.code.starts_with("Digit") || key.code.starts_with("Numpad");
  if (!digitKey || key.code.back() < '1' || key.code.back() > '8') return std::nullopt;
  return TouchPeg{key.code.back() - '1'};
}

}  // namespace

std::span<const CommandInfo> allCommands() { return kCommands; }

const CommandInfo& infoOf(Command command) { return kCommands[static_cast<std::size_t>(command)]; }

std::optional<Command> commandNamed(std::string_view name) {
  for (const CommandInfo& info : kCommands) {
    if (info.name == name) return info.command;
  }
  return std::nullopt;
}

bool isAvailable(Command command, const State& state) {
  const Puzzle& puzzle = state.puzzle;
  switch (command) {
    case Slower: return state.speed > kSlowestSpeed;
    case Faster: return playback::fasterSpeed(state) > state.speed;
    case ZoomIn: return state.window.span() > kNarrowestSpan;
    case ZoomOut:
    case ZoomFit: return state.window.span() < length(puzzle);
    case FewerDisks: return puzzle.disks > 1;
    case MoreDisks: return puzzle.disks < kMaxDisks;
    case FewerPegs: return puzzle.pegs > kMinPegs;
    case MorePegs: return puzzle.pegs < kMaxPegs;
    case StepOver: return state.k < length(puzzle);
    case Undo: return state.hand.made > 0;
    case Redo: return state.hand.made < state.hand.moves.size();
    case Hint:
    case ShowMe: return hintFor(state).has_value();
    default: return true;
  }
}

std::optional<Action> actionForKey(const KeyPress& key, const State& state) {
  if (state.sheet != Sheet::None && key.code != "Escape" && key.code != "Slash") return std::nullopt;
  if (state.mode == Mode::Try) {
    // Playing would end the game, which takes a deliberate press.
    if (key.code == "Space") return std::nullopt;
    if (auto action = gameKey(key)) return action;
  }
  if (key.control || (state.embed && !state.presenting && key.code.starts_with("Page"))) return std::nullopt;
  for (const Binding& binding : kBindings) {
    if (binding.code == key.code) return key.shift ? binding.shifted.value_or(binding.plain) : binding.plain;
  }
  return std::nullopt;
}

}  // namespace hanoi
