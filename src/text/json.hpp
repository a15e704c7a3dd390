// Writes JSON for the page. Nothing here reads it.
#pragma once

#include <string>
#include <string_view>

namespace hanoi {

class Json {
 public:
  // In an object, call key() before each value.
  Json& key(std::string_view name);
  Json& string(std::string_view text);
  Json& number(int value);
  Json& boolean(bool value);
  Json& null();
  Json& raw(std::string_view token);
  Json& openObject();
  Json& closeObject();
  Json& openArray();
  Json& closeArray();

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

}  // namespace hanoi
