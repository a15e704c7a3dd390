#include "text/json.hpp"

namespace hanoi {

Json::Json(const std::string& value) : text("\"") {
  for (const char c : value) {
    const bool control = static_cast<unsigned char>(c) < 0x20;
    if (c == '"' || c == '\\') text += '\\';
    if (control) text += c < 0x10 ? "\\u000" : "\\u001";
    text += control ? "0123456789abcdef"[c & 0xF] : c;
  }
  text += '"';
}

Json::Json(std::initializer_list<Field> fields) : text("{") {
  for (const auto& [key, value] : fields) {
    if (!value.text.empty()) text.append(text.size() > 1 ? ",\"" : "\"").append(key).append("\":").append(value.text);
  }
  text += '}';
}

}  // namespace hanoi
