#pragma once

#include <filesystem>
#include <fstream>
#include <string>

namespace hanoi {

inline std::string readFile(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace hanoi
