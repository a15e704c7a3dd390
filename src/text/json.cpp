#include "text/json.hpp"

namespace hanoi {

Json::Json(const std::string& value) : text("\"") {
  for (const char c : value) {
    if (c == '"' || c == '\\') text += '\\';
    static_cast<unsigned char>(c) < 0x20 ? text += "\\u00" + hexByte(c) : text += c;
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
