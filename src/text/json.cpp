#include "text/json.hpp"

#include <cstdlib>

#include "text/text.hpp"

namespace hanoi {

Json& Json::raw(std::string_view token) {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':') text_ += ',';
  text_ += token;
  return *this;
}

Json& Json::string(std::string_view text) {
  raw("\"");
  for (const char c : text) {
    if (c == '"' || c == '\\') text_ += '\\';
    if (static_cast<unsigned char>(c) >= 0x20) {
      text_ += c;
    } else {
      text_ += c < 0x10 ? "\\u000" : "\\u001";
      text_ += "0123456789abcdef"[c & 0xF];
    }
  }
  text_ += '"';
  return *this;
}

Json& Json::key(std::string_view name) {
  string(name).text_ += ':';
  return *this;
}

Json& Json::number(int value) { return raw((value < 0 ? "-" : "") + decimal(std::llabs(value))); }
Json& Json::boolean(bool value) { return raw(value ? "true" : "false"); }
Json& Json::null() { return raw("null"); }
Json& Json::openObject() { return raw("{"); }
Json& Json::openArray() { return raw("["); }

Json& Json::closeObject() {
  text_ += '}';
  return *this;
}

Json& Json::closeArray() {
  text_ += ']';
  return *this;
}

}  // namespace hanoi
