#include "app/text/voice.hpp"

#include <bit>

namespace hanoi {
namespace {

constexpr const char* kNoBreakSpace = "\u00A0";

int pluralForm(Language language, Count amount) {
  if (language == Language::English) return amount == 1 ? 0 : 1;
  if (amount % 100 / 10 == 1) return 2;
  if (amount % 10 == 1) return 0;
  return amount % 10 >= 2 && amount % 10 <= 4 ? 1 : 2;
}

// `modifier` is what follows the digit in a placeholder.
Text fillPlaceholder(Language language, std::string_view modifier, const Text& argument) {
  if (modifier.empty() || argument.empty()) return argument;
  const bool counts = modifier.front() == '|';
  modifier.remove_prefix(1);
  if (!counts) return Text(std::string(modifier) + kNoBreakSpace, argument.spans.front().style) + argument;
  for (int form = pluralForm(language, argument.amount); form > 0; --form) {
    modifier.remove_prefix(modifier.find('|') + 1);
  }
  return argument + kNoBreakSpace + Text(modifier.substr(0, modifier.find('|')));
}

Text counting(Count amount, Text text) {
  text.amount = amount;
  return text;
}

}  // namespace

Text Voice::operator()(const Phrase& phrase, std::initializer_list<Text> arguments) const {
  return fill(language == Language::Russian ? phrase.russian : phrase.english, arguments);
}

Text Voice::fill(std::string_view pattern, std::initializer_list<Text> arguments) const {
  Text text;
  while (!pattern.empty()) {
    std::size_t used = 0;
    if (pattern.front() == '{') {
      used = pattern.find('}') + 1;
      text += fillPlaceholder(language, pattern.substr(2, used - 3), arguments.begin()[pattern[1] - '0']);
    } else if (pattern.starts_with("^[")) {
      used = pattern.find(']') + 1;
      text += raised(fill(pattern.substr(2, used - 3), arguments));
    } else {
      used = 1;
      while (used < pattern.size() && pattern[used] != '{' && pattern[used] != '^') ++used;
      text.append(pattern.substr(0, used), {});
    }
    pattern.remove_prefix(used);
  }
  return text;
}

Text Voice::number(Count value) const {
  const std::string digits = decimal(value);
  std::string grouped;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (i > 0 && (digits.size() - i) % 3 == 0) grouped += language == Language::Russian ? kNoBreakSpace : ",";
    grouped += digits[i];
  }
  return counting(value, grouped);
}

Text Voice::hundredths(Count value) const {
  if (value % 100 == 0) return number(value / 100);
  const std::string fraction = decimalHundredths(value % 100).substr(2);
  // In both languages a fraction takes the form of the noun that 2 takes.
  return counting(2, number(value / 100) + (language == Language::Russian ? "," : ".") + fraction);
}

Text Voice::shortNumber(Count value) const {
  if (value < 10'000'000) return number(value);
  constexpr Count kMany = 5;
  if ((value & (value + 1)) == 0)
    return counting(kMany, fill("2^[{0}]\u00A0−\u00A01", {number(std::bit_width(value))}));
  const int exponent = std::countr_zero(value);
  const Count factor = value >> exponent;
  if (factor >= 1000) return number(value);
  return counting(kMany, fill(factor == 1 ? "2^[{0}]" : "{1}·2^[{0}]", {number(exponent), number(factor)}));
}

Text Voice::move(Count k) const { return linkTo(k, number(k)); }

Text Voice::disk(Disk disk) const {
  return {decimal(numbering == Numbering::Zero ? disk : disk + 1), {.ink = Ink::OfDisk, .bold = true, .disk = disk}};
}

Text Voice::disks(Disk smallest, Disk end) const {
  if (end - smallest == 1) return disk(smallest);
  return disk(smallest).spans.front().text + "–" + disk(end - 1).spans.front().text;
}

Text Voice::peg(Peg peg) const {
  return std::string(1, static_cast<char>((numbering == Numbering::Zero ? '0' : 'A') + peg));
}

Text Voice::route(std::initializer_list<Peg> pegs) const {
  Text text;
  for (const Peg stop : pegs) text += Text(text.empty() ? "" : "\u00A0→\u00A0") + peg(stop);
  return text;
}

Text Voice::duration(Count seconds) const {
  const Count years = seconds / kSecondsInYear;
  // Three significant digits.
  const auto inUnitsOf = [&](Count unit) {
    const Count step = years < 10 * unit ? 1 : (years < 100 * unit ? 10 : 100);
    return hundredths((years * 100 / step + unit / 2) / unit * step);
  };
  if (years >= 999'500'000) return (*this)({"{0} billion years", "{0} млрд лет"}, {inUnitsOf(1'000'000'000)});
  if (years >= 1'000'000) return (*this)({"{0} million years", "{0} млн лет"}, {inUnitsOf(1'000'000)});

  struct Unit {
    Count seconds;
    Phrase phrase;
  };
  static constexpr std::array<Unit, 5> kUnits{{{kSecondsInYear, {"{0|year|years}", "{0|год|года|лет}"}},
                                               {kSecondsInDay, {"{0|day|days}", "{0|день|дня|дней}"}},
                                               {3600, {"{0|hour|hours}", "{0|час|часа|часов}"}},
                                               {60, {"{0|minute|minutes}", "{0|минута|минуты|минут}"}},
                                               {1, {"{0|second|seconds}", "{0|секунда|секунды|секунд}"}}}};
  std::size_t unit = 0;
  while (unit + 1 < kUnits.size() && seconds < kUnits[unit].seconds) ++unit;
  Text text = (*this)(kUnits[unit].phrase, {number(seconds / kUnits[unit].seconds)});
  if (unit + 1 == kUnits.size() || years >= 100) return text;
  const Count rest = seconds % kUnits[unit].seconds / kUnits[unit + 1].seconds;
  return rest == 0 ? text : text + " " + (*this)(kUnits[unit + 1].phrase, {number(rest)});
}

}  // namespace hanoi
