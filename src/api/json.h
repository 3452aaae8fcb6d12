// A plain JSON tree. It keeps nlohmann/json, which is slow to compile and large once inlined, to
// one file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace woad::api {

struct Json {
  enum class Kind : uint8_t { kNull, kBool, kNumber, kString, kArray, kObject };

  // NOLINTBEGIN(google-explicit-constructor)
  Json(Kind of_kind = Kind::kNull) : kind(of_kind) {}
  Json(bool value) : kind(Kind::kBool), number(value ? 1 : 0) {}
  Json(double value) : kind(Kind::kNumber), number(value) {}
  Json(uint32_t value) : kind(Kind::kNumber), number(value) {}
  Json(std::string_view value) : kind(Kind::kString), text(value) {}
  Json(const std::string& value) : kind(Kind::kString), text(value) {}
  Json(const char* value) : kind(Kind::kString), text(value) {}
  template <typename T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}
  // NOLINTEND(google-explicit-constructor)

  // Adds a member to an object.
  Json& Set(std::string_view name, Json value);

  Kind kind;
  double number = 0;
  std::string text;
  // The elements of an array, or the members of an object.
  std::vector<Json> items;
  // Of a member.
  std::string key;
};

// Returns what is wrong with `text`, or nothing.
std::string ParseJson(std::string_view text, Json& json);

// Ends in a newline. Bytes that are not UTF-8 become U+FFFD.
std::string PrintJson(const Json& json, bool indent);

}  // namespace woad::api
