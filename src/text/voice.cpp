#include "text/voice.hpp"

#include <algorithm>
#include <bit>

namespace hanoi {
namespace {

// Returns the piece of `text` that has `index` separators before it, or its last one.
std::string_view pieceOf(std::string_view text, char separator, std::size_t index) {
  for (std::size_t skipped = 0; skipped < index; ++skipped) {
    const std::size_t end = text.find(separator);
    if (end == std::string_view::npos) break;
    text.remove_prefix(end + 1);
  }
  return text.substr(0, text.find(separator));
}

Text boundTogether(const Text& words) {
  Style style;
  for (const Span& span : words.spans) {
    if (span.style != Style{} && !span.style.italic) style = span.style;
  }
  return {unbroken(plain(words)), style};
}

// Marks a text as a number, so that a noun after it takes the plural form for `amount`.
Text counting(Count amount, Text text) {
  text.amount = amount;
  return text;
}

// Returns `years` in hundredths of `unit`, rounded to three significant digits.
Count roundedHundredths(Count years, Count unit) {
  Count step = 1;
  if (years >= 10 * unit) step = 10;
  if (years >= 100 * unit) step = 100;
  return (years * 100 / step + unit / 2) / unit * step;
}

}  // namespace

Language preferredLanguage(std::string_view tags) {
  while (true) {
    const std::string_view code = tags.substr(0, tags.find_first_of("-,"));
    for (std::size_t i = 0; i < kLanguageNames.size(); ++i) {
      if (code == kLanguageNames[i]) return static_cast<Language>(i);
    }
    const std::size_t comma = tags.find(',');
    if (comma == std::string_view::npos) return Language::English;
    tags.remove_prefix(comma + 1);
  }
}

Text Voice::operator()(Phrase phrase) const { return (*this)(phrase, {}); }

Text Voice::operator()(Phrase phrase, const std::initializer_list<Text>& arguments) const {
  const auto index = static_cast<std::size_t>(language);
  const Count amount = arguments.size() > 0 ? arguments.begin()->amount : 0;
  const std::string_view forms = pieceOf(phrase.forms, catalogue::kBetweenLanguages, index);
  return fill(pieceOf(forms, catalogue::kBetweenForms, catalogue::pluralForm(index, amount)), arguments);
}

Text Voice::fill(std::string_view pattern, const std::initializer_list<Text>& arguments) const {
  Text text;
  while (!pattern.empty()) {
    if (pattern.front() == '{') {
      const int argument = pattern[1] - '0';
      text += arguments.begin()[argument];
      pattern.remove_prefix(std::string_view("{0}").size());
    } else if (pattern.front() == '[' || pattern.starts_with("^[")) {
      const std::size_t first = pattern.find('[') + 1;
      const std::size_t end = pattern.find(']');
      const Text inside = fill(pattern.substr(first, end - first), arguments);
      text += pattern.front() == '^' ? raised(inside) : boundTogether(inside);
      pattern.remove_prefix(end + 1);
    } else {
      const std::string_view words = pattern.substr(0, pattern.find_first_of("{^[", 1));
      text += withVariables(words);
      pattern.remove_prefix(words.size());
    }
  }
  return text;
}

Text Voice::number(Count value) const {
  const std::string digits = decimal(value);
  const std::string separator = digits.size() > 3 ? plain((*this)(inContext("between groups of digits", ","))) : "";
  std::string grouped;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (i > 0 && (digits.size() - i) % 3 == 0) grouped += separator;
    grouped += digits[i];
  }
  return counting(value, grouped);
}

Text Voice::hundredths(Count value) const {
  if (value % 100 == 0) return number(value / 100);
  const std::string fraction = decimalHundredths(value % 100).substr(2);
  // Gettext has no form for a fraction. In English and Russian it takes that of 2.
  return counting(2, number(value / 100) + (*this)(inContext("decimal mark", ".")) + fraction);
}

Text Voice::shortNumber(Count value, Count from) const {
  if (value < from) return number(value);
  // A noun after a power takes the form for many, which in English and Russian is that of 5.
  constexpr Count kMany = 5;
  const bool isAllOnes = (value & (value + 1)) == 0;
  if (isAllOnes) return counting(kMany, fill("2^[{0}]\u00A0−\u00A01", {number(std::bit_width(value))}));
  const int exponent = std::countr_zero(value);
  const Count factor = value >> exponent;
  if (factor >= 1000) return number(value);
  return counting(kMany, fill(factor == 1 ? "2^[{0}]" : "{1}·2^[{0}]", {number(exponent), number(factor)}));
}

Text Voice::move(Count k) const { return counting(k, Text(plain(number(k)), {.ink = Ink::Link, .jump = k})); }

Text Voice::disk(Disk disk) const {
  return {decimal(numbering == Numbering::Zero ? disk : disk + 1), {.ink = Ink::OfDisk, .bold = true, .disk = disk}};
}

Text Voice::disks(Disk smallest, Disk end) const {
  if (end - smallest == 1) return disk(smallest);
  return disk(smallest).spans.front().text + "–" + disk(end - 1).spans.front().text;
}

Text Voice::peg(Peg peg) const {
  return numbering == Numbering::Zero ? decimal(peg) : std::string(1, static_cast<char>('A' + peg));
}

Text Voice::pegCount(int count) const { return (*this)(plural("{0} peg", "{0} pegs"), {number(count)}); }

Text Voice::diskCount(int count) const {
  const Voice& say = *this;
  return say(plural("{0} disk", "{0} disks"), {number(count)});
}

Text Voice::moves(Count count) const { return (*this)(plural("{0} move", "{0} moves"), {number(count)}); }

Text Voice::route(std::initializer_list<Peg> pegs) const {
  Text text;
  for (const Peg stop : pegs) {
    if (!text.empty()) text += "\u00A0→\u00A0";
    text += peg(stop);
  }
  return text;
}

Text Voice::duration(Count seconds) const {
  const Count years = seconds / kSecondsInYear;
  constexpr Count kMillion = 1'000'000;
  constexpr Count kBillion = 1'000'000'000;
  // From half a million below a billion, the millions would round to 1,000.
  if (years >= kBillion - kMillion / 2)
    return (*this)(Phrase("{0} billion years"), {hundredths(roundedHundredths(years, kBillion))});
  if (years >= kMillion) return (*this)(Phrase("{0} million years"), {hundredths(roundedHundredths(years, kMillion))});

  struct Unit {
    Count seconds;
    Phrase phrase;
  };
  static constexpr std::array<Unit, 5> kUnits{{{kSecondsInYear, plural("{0} year", "{0} years")},
                                               {kSecondsInDay, plural("{0} day", "{0} days")},
                                               {3600, plural("{0} hour", "{0} hours")},
                                               {60, plural("{0} minute", "{0} minutes")},
                                               {1, plural("{0} second", "{0} seconds")}}};
  std::size_t unit = 0;
  while (unit + 1 < kUnits.size() && seconds < kUnits[unit].seconds) ++unit;
  Text text = (*this)(kUnits[unit].phrase, {number(seconds / kUnits[unit].seconds)});
  // The next smaller unit follows, unless there is none or it would be lost beside a century.
  if (unit + 1 == kUnits.size() || years >= 100) return text;
  const Count rest = seconds % kUnits[unit].seconds / kUnits[unit + 1].seconds;
  return rest == 0 ? text : text + " " + (*this)(kUnits[unit + 1].phrase, {number(rest)});
}

}  // namespace hanoi
