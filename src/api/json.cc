// nlohmann/json allocates in the destructor of an array or object that is not empty, which ends the
// program if memory has run out. So neither parsing nor printing builds one.
#include "api/json.h"

#include <map>
#include <utility>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include "api/json_writer.h"

namespace woad::api {
namespace {

using Tree = nlohmann::ordered_json;
using Kind = Json::Kind;

// Readers of the tree recurse, so its depth is limited.
constexpr size_t kDeepestNesting = 16;
constexpr size_t kUsualItems = 4;

class Builder final : public Tree::json_sax_t {
 public:
  explicit Builder(Json& root) : next_(&root) { open_.reserve(kUsualItems); }

  const std::string& error() const { return error_; }

  bool null() override { return Add({}); }
  bool boolean(bool value) override { return Add(value); }
  bool number_integer(int64_t value) override { return Add(value); }
  bool number_unsigned(uint64_t value) override { return Add(value); }
  bool number_float(double value, const std::string& /*text*/) override { return Add(value); }
  bool string(std::string& value) override { return Add(value); }
  bool binary(Tree::binary_t& /*value*/) override { return false; }
  bool start_array(size_t /*size*/) override { return Open(Kind::kArray); }
  bool start_object(size_t /*size*/) override { return Open(Kind::kObject); }
  bool end_array() override { return Close(); }
  bool end_object() override { return Close(); }

  // A repeated key replaces the earlier value.
  bool key(std::string& name) override {
    auto& [object, positions] = open_.back();
    const auto [position, is_new] = positions.emplace(name, object->items.size());
    if (is_new) object->Set(name, {});
    next_ = &object->items[position->second];
    return true;
  }

  bool parse_error(size_t /*offset*/, const std::string& /*token*/,
                   const Tree::exception& error) override {
    // The message starts with the exception's name in brackets.
    const std::string_view message = error.what();
    error_ = message.substr(message.find("] ") + 2);
    return false;
  }

 private:
  struct Container {
    Json* json;
    std::map<std::string, size_t> positions_by_key;
  };

  bool Add(Json value) {
    if (open_.size() > kDeepestNesting) {
      error_ = "the JSON nests too deeply";
      return false;
    }
    if (!open_.empty() && open_.back().json->kind == Kind::kArray) {
      next_ = &open_.back().json->items.emplace_back();
    }
    value.key = std::move(next_->key);
    *next_ = std::move(value);
    return true;
  }

  bool Open(Kind kind) {
    if (!Add(kind)) return false;
    if (kind == Kind::kObject) next_->items.reserve(kUsualItems);
    open_.push_back({next_});
    return true;
  }

  bool Close() {
    open_.pop_back();
    return true;
  }

  std::vector<Container> open_;
  // Where the next value goes, unless it is an element of an array.
  Json* next_;
  std::string error_;
};

void Print(JsonWriter& out, const Json& json) {
  switch (json.kind) {
    case Kind::kNull:
      return out.Null();
    case Kind::kBool:
      return out.Bool(json.AsDouble() != 0);
    case Kind::kString:
      return out.String(json.text);
    case Kind::kNumber:
      if (const auto* value = std::get_if<uint64_t>(&json.number)) return out.Unsigned(*value);
      if (const auto* value = std::get_if<int64_t>(&json.number)) return out.Signed(*value);
      return out.Double(json.AsDouble());
    case Kind::kArray:
      out.Open('[');
      for (const Json& item : json.items) Print(out, item);
      return out.Close(']');
    case Kind::kObject:
      out.Open('{');
      for (const Json& item : json.items) Print(out.Key(item.key), item);
      return out.Close('}');
  }
}

}  // namespace

Json& Json::Set(std::string_view name, Json value) {
  items.emplace_back(std::move(value)).key = name;
  return *this;
}

std::string ParseJson(std::string_view text, Json& json) {
  Builder builder(json);
  Tree::sax_parse(text.begin(), text.end(), &builder);
  return builder.error();
}

std::string PrintJson(const Json& json, bool indent) {
  JsonWriter out(indent);
  Print(out, json);
  return out.Finish();
}

std::string JsonLiteral(double number) { return Tree(number).dump(); }

std::string JsonLiteral(std::string_view text) {
  return Tree(text).dump(-1, ' ', false, Tree::error_handler_t::replace);
}

}  // namespace woad::api
