// A sentence is written in English in the code, and translated in src/text/po. In a sentence:
//   {0}          is argument 0;
//   [disk {0}]   stays on one line, all in the argument's style;
//   ^[…]         is raised.
#pragma once

#include <algorithm>
#include <catalogue.hpp>
#include <string_view>

namespace hanoi {

// An index into kLanguageNames.
enum class Language : std::uint8_t { English };

// Looked up while compiling, so that a program holds only the sentences that it says.
struct Phrase {
  const char* forms = nullptr;  // Of every language, as the catalogue joins them.

  // NOLINTNEXTLINE(google-explicit-constructor): say("…") is the usual way to write one.
  consteval Phrase(const char* english, std::string_view context = "") {
    const auto found =
        std::partition_point(catalogue::kEntries.begin(), catalogue::kEntries.end() - 1, [&](const auto& entry) {
          const int order = std::string_view(english).compare(entry.english);
          return order == 0 ? context > entry.context : order > 0;
        });
    if (std::string_view(english) != found->english || context != found->context) notInTheCatalogueRunDevMessages();
    forms = found->forms;
  }

 private:
  static void notInTheCatalogueRunDevMessages();  // Never defined, and no constant expression.
};

// Argument 0 chooses the form.
consteval Phrase plural(const char* one, const char* /*many*/) { return one; }

// For a word that translates differently in different places.
consteval Phrase inContext(const char* context, const char* english) { return {english, context}; }

}  // namespace hanoi
