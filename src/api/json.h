// A plain JSON tree. It keeps nlohmann/json, which is slow to compile and large once inlined, to
// one file.
#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace woad::api {

struct Json {
  enum class Kind : uint8_t { kNull, kBool, kNumber, kString, kArray, kObject };

  // NOLINTBEGIN(google-explicit-constructor)
  Json(Kind of_kind = Kind::kNull) : kind(of_kind) {}
  Json(bool value) : kind(Kind::kBool), number(uint64_t{value}) {}
  Json(double value) : kind(Kind::kNumber), number(value) {}
  Json(std::signed_integral auto value) : kind(Kind::kNumber), number(int64_t{value}) {}
  Json(std::unsigned_integral auto value) : kind(Kind::kNumber), number(uint64_t{value}) {}
  Json(std::string_view value) : kind(Kind::kString), text(value) {}
  Json(const std::string& value) : kind(Kind::kString), text(value) {}
  Json(const char* value) : kind(Kind::kString), text(value) {}
  template <typename T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}
  // NOLINTEND(google-explicit-constructor)

  // Adds a member to an object.
  Json& Set(std::string_view name, Json value);

  // The nearest double to a number, 0 or 1 for a bool, and 0 for the rest.
  double AsDouble() const {
    return std::visit([](auto value) { return static_cast<double>(value); }, number);
  }

  // Absent unless this is exactly an integer that T holds. 1.0 and 1e3 count, but from 2^53 up only
  // plain digits do, since the other spellings may have been rounded.
  template <std::integral T>
  std::optional<T> AsInteger() const {
    const auto narrow = [](auto value) {
      return std::in_range<T>(value) ? std::optional(static_cast<T>(value)) : std::nullopt;
    };
    if (kind != Kind::kNumber) return std::nullopt;
    if (const auto* value = std::get_if<uint64_t>(&number)) return narrow(*value);
    if (const auto* value = std::get_if<int64_t>(&number)) return narrow(*value);
    const double value = AsDouble();
    const bool is_exact = std::trunc(value) == value && std::abs(value) < 0x1p53;
    return is_exact ? narrow(static_cast<int64_t>(value)) : std::nullopt;
  }

  Kind kind;
  std::variant<double, int64_t, uint64_t> number;
  std::string text;
  // The elements of an array, or the members of an object.
  std::vector<Json> items;
  // The name of a member.
  std::string key;
};

// Returns what is wrong with `text`, or nothing.
std::string ParseJson(std::string_view text, Json& json);

// As JsonWriter writes it.
std::string PrintJson(const Json& json, bool indent);

// For JsonWriter: the cases that it leaves to the library.
std::string JsonLiteral(double number);
std::string JsonLiteral(std::string_view text);

}  // namespace woad::api
