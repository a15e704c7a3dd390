#include "app/notice.hpp"

namespace hanoi {
namespace {

Text cause(const Notice& notice, const Voice& say) {
  switch (notice.problem) {
    case Problem::Ambiguous:
      return say({"could be a fraction or a whole number", "можно понять и как дробь, и как целое число"});
    case Problem::OutOfRange: return say({"is out of range", "выходит за допустимые пределы"});
    case Problem::SamePeg: return say({"is the same peg as the start", "совпадает с начальным стержнем"});
    case Problem::BadLetter:
      return say(
          {"has “{0}” for {1:disk}, and there is no such peg", "содержит «{0}» для {1:диска}, а такого стержня нет"},
          {notice.letter, say.disk(notice.first)});
    case Problem::StartTooLong: return say({"has more than 64 disks", "содержит больше 64 дисков"});
    case Problem::StartNeedsThreePegs: return say({"works only with three pegs", "допустимо только при трёх стержнях"});
    case Problem::StartSetsDisks:
      return say({"differs from the number of disks in start", "не совпадает с числом дисков в start"});
    case Problem::ClassicOnly: return say({"does not apply to this puzzle", "не подходит для этой задачи"});
    default: return say({"cannot be read", "не удалось прочитать"});
  }
}

Text badValue(const Notice& notice, const Voice& say) {
  const Text subject = notice.key == kGoToField ? say({"Go to move", "Переход к ходу"}) : Text(notice.key);
  Text outcome = say({"Using {0}.", "Вместо него взято\u00A0{0}."}, {notice.used});
  if (notice.used.empty()) outcome = say({"It was left out.", "Оно пропущено."});
  if (notice.key == kGoToField && notice.problem != Problem::OutOfRange) {
    outcome = say({"Staying at move {0}. Try 37, 1 000, 2^10, 50% or end.",
                   "Остаётся ход {0}. Подойдёт, например, 37, 1 000, 2^10, 50% или end."},
                  {notice.used});
  }
  return say({"{0}: “{1}” {2}. {3}", "{0}: значение «{1}» {2}. {3}"},
             {subject, notice.value, cause(notice, say), outcome});
}

Text sentence(const Notice& notice, const Voice& say) {
  switch (notice.problem) {
    case Problem::LinkTooLong:
      return say({"The link is longer than 4,096 characters and was not read. Using the defaults.",
                  "Ссылка длиннее 4 096 символов и не была прочитана. Использованы настройки по умолчанию."});
    case Problem::EmptyPeg:
      return say({"Peg {0} has no disk to pick up.", "На стержне {0} нет дисков."}, {say.peg(notice.first)});
    case Problem::LargerOnSmaller:
      return say({"{0:Disk} cannot go on {1:disk}: a larger disk never lies on a smaller one.",
                  "{0:Диск} нельзя положить на {1:диск}: больший диск не кладут на меньший."},
                 {say.disk(notice.first), say.disk(notice.second)});
    case Problem::NoSolutionFromHere:
      return say({"With more than three pegs, the solution can be shown only from a position that it passes through.",
                  "Когда стержней больше трёх, решение можно показать только с позиции, через которую оно проходит."});
    case Problem::TooManyRows:
      return say({"That is {0} rows, and a spreadsheet holds 1,048,575. Choose a shorter range: press Loop and drag "
                  "its ends on the timeline, or add loop=1-1000 to the link.",
                  "Строк получится {0}, а в таблицу помещается 1 048 575. Выберите отрезок покороче: нажмите «Повтор» "
                  "и сдвиньте его границы на шкале или добавьте к ссылке loop=1-1000."},
                 {notice.value});
    default: return badValue(notice, say);
  }
}

}  // namespace

std::string quoted(std::string_view value) {
  constexpr int kLongest = 70;
  std::string result;
  for (int count = 0; !value.empty(); ++count) {
    if (count == kLongest) return result + "…";
    const char32_t character = takeCharacter(value);
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool reorders = (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    appendCharacter(result, control || reorders ? kReplacementCharacter : character);
  }
  return result;
}

std::string describe(const Notice& notice, const Voice& voice) { return plain(sentence(notice, voice)); }

}  // namespace hanoi
