#include "text/normalized.hpp"

#include <array>

#include "text/text.hpp"

namespace hanoi {
namespace {

// Characters `first` to `last` become those from `plain` on, starting again after `period` of them.
struct Folding {
  char32_t first;
  char32_t last;
  char32_t plain;  // 0 for none at all.
  char32_t period = 1;
};

// Applied in this order, so a wide capital becomes a capital and then a small letter.
constexpr auto kFoldings = std::to_array<Folding>({
    {0xFF01, 0xFF5E, '!', 94}, {0x1D7CE, 0x1D7FF, '0', 10}, {0x660, 0x669, '0', 10}, {0x6F0, 0x6F9, '0', 10},
    {0x2080, 0x2089, '0', 10}, {0x2460, 0x2468, '1', 9},    {'A', 'Z', 'a', 26},     {0x410, 0x42F, 0x430, 32},
    {0xFE50, 0xFE50, ','},     {0xFE52, 0xFE52, '.'},       {0xFE62, 0xFE62, '+'},   {0xFE63, 0xFE63, '-'},
    {0xFE6A, 0xFE6A, '%'},     {0x3002, 0x3002, '.'},       {0x66A, 0x66A, '%'},     {0x66C, 0x66C, ','},
    {0x2018, 0x2019, '\''},    {0x2BC, 0x2BC, '\''},        {0xB4, 0xB4, '\''},      {'`', '`', '\''},
    {0x2010, 0x2015, '-'},     {0x2212, 0x2212, '-'},       {'\t', '\r', ' '},       {0xA0, 0xA0, ' '},
    {0x2000, 0x200A, ' '},     {0x202F, 0x202F, ' '},       {0x205F, 0x205F, ' '},   {0x3000, 0x3000, ' '},
    {0xAD, 0xAD, 0},           {0x61C, 0x61C, 0},           {0x200B, 0x200F, 0},     {0x202A, 0x202D, 0},
    {0x2060, 0x2069, 0},       {0xFE00, 0xFE0F, 0},         {0xFEFF, 0xFEFF, 0},
});

}  // namespace

char32_t plainForm(char32_t character) {
  if (character == 0) return kReplacementCharacter;
  if (character >= ' ' && character < 0x7F && character != '`')
    return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
  for (const auto& [first, last, plain, period] : kFoldings) {
    if (first <= character && character <= last) character = plain + (character - first) % period;
  }
  const std::size_t lookalike = std::u32string_view(U"авсен").find(character);
  return lookalike == std::u32string_view::npos ? character : U"abceh"[lookalike];
}

std::string normalized(std::string_view text) {
  std::string result;
  bool inExponent = false;
  while (!text.empty()) {
    char32_t character = plainForm(takeCharacter(text));
    if (character == 0) continue;
    const std::size_t digit = kSuperscriptDigits.find(character);
    const bool superscript = digit != std::u32string_view::npos || character == U'ⁿ';
    if (superscript) character = character == U'ⁿ' ? U'n' : static_cast<char32_t>('0' + digit);
    if (superscript && !inExponent) result += '^';
    inExponent = superscript;
    const bool blank = character == ' ' || character == '+';
    if ((blank && result.empty()) || (character == ' ' && result.back() == ' ')) continue;
    result += encoded(character);
  }
  while (!result.empty() && (result.back() == ' ' || result.back() == '+')) result.pop_back();
  return result;
}

}  // namespace hanoi
