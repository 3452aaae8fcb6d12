#include "api/json_writer.h"

#include <cmath>
#include <utility>

#include "api/json.h"

namespace woad::api {
namespace {

bool NeedsNoEscapes(std::string_view text) {
  for (const char c : text) {
    if (c < ' ' || c > '~' || c == '"' || c == '\\') return false;
  }
  return true;
}

}  // namespace

text::Buffer& JsonWriter::StartValue() {
  const Last last = std::exchange(last_, Last::kValue);
  if (last == Last::kKey) return out_;
  if (!indents_) return last == Last::kValue ? out_ << ',' : out_;
  return (last == Last::kValue ? out_ << ",\n" : out_ << '\n').Line();
}

void JsonWriter::Open(char bracket) {
  StartValue() << bracket;
  out_.Indent();
  last_ = Last::kBracket;
}

void JsonWriter::Close(char bracket) {
  out_.Outdent();
  if (std::exchange(last_, Last::kValue) == Last::kValue && indents_) (out_ << '\n').Line();
  out_ << bracket;
}

void JsonWriter::EndKey() {
  indents_ ? out_ << ": " : out_ << ':';
  last_ = Last::kKey;
}

JsonWriter& JsonWriter::Key(std::string_view name) {
  String(name);
  EndKey();
  return *this;
}

JsonWriter& JsonWriter::PlainKey(std::string_view name) {
  StartValue() << '"' << name << '"';
  EndKey();
  return *this;
}

void JsonWriter::Null() { StartValue() << "null"; }

void JsonWriter::Bool(bool value) { value ? StartValue() << "true" : StartValue() << "false"; }

void JsonWriter::Double(double value) {
  const std::optional<int64_t> whole = Json(value).AsInteger<int64_t>();
  if (whole && !(*whole == 0 && std::signbit(value))) return Signed(*whole);
  StartValue() << JsonLiteral(value);
}

void JsonWriter::String(std::string_view text) {
  NeedsNoEscapes(text) ? StartValue() << '"' << text << '"' : StartValue() << JsonLiteral(text);
}

std::string JsonWriter::Finish() { return std::string((out_ << '\n').view()); }

}  // namespace woad::api
