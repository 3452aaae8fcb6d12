#include "api/json.h"

#include <cmath>
#include <utility>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

namespace woad::api {
namespace {

using Tree = nlohmann::ordered_json;
using Kind = Json::Kind;

// Conversion recurses, and no schema here nests half as deep.
constexpr int kDeepestNesting = 16;

Json FromTree(const Tree& tree) {
  if (tree.is_boolean()) return tree.get<bool>();
  if (tree.is_number()) return tree.get<double>();
  if (tree.is_string()) return tree.get_ref<const std::string&>();
  if (tree.is_null()) return {};
  Json json(tree.is_array() ? Kind::kArray : Kind::kObject);
  for (auto item = tree.begin(); item != tree.end(); ++item) {
    json.Set(tree.is_array() ? "" : item.key(), FromTree(*item));
  }
  return json;
}

Tree ToTree(const Json& json) {
  if (json.kind == Kind::kNull) return nullptr;
  if (json.kind == Kind::kBool) return json.number != 0;
  if (json.kind == Kind::kString) return json.text;
  if (json.kind == Kind::kNumber) {
    const bool whole = std::trunc(json.number) == json.number && std::abs(json.number) < 0x1p53;
    const bool negative_zero = json.number == 0 && std::signbit(json.number);
    return whole && !negative_zero ? Tree(static_cast<int64_t>(json.number)) : Tree(json.number);
  }
  Tree tree(json.kind == Kind::kArray ? Tree::value_t::array : Tree::value_t::object);
  for (const Json& item : json.items) {
    if (json.kind == Kind::kArray) {
      tree.push_back(ToTree(item));
    } else {
      tree[item.key] = ToTree(item);
    }
  }
  return tree;
}

}  // namespace

Json& Json::Set(std::string_view name, Json value) {
  items.emplace_back(std::move(value)).key = name;
  return *this;
}

std::string ParseJson(std::string_view text, Json& json) {
  struct TooDeep {};
  const auto limit_depth = [](int depth, Tree::parse_event_t /*event*/, Tree& /*parsed*/) {
    if (depth > kDeepestNesting) throw TooDeep{};
    return true;
  };
  try {
    json = FromTree(Tree::parse(text.begin(), text.end(), limit_depth));
    return {};
  } catch (const TooDeep&) {
    return "the JSON nests too deeply";
  } catch (const Tree::exception& error) {
    // The message starts with the exception's name in brackets.
    const std::string message = error.what();
    return message.substr(message.find("] ") + 2);
  }
}

std::string PrintJson(const Json& json, bool indent) {
  return ToTree(json).dump(indent ? 2 : -1, ' ', false, Tree::error_handler_t::replace) + '\n';
}

}  // namespace woad::api
