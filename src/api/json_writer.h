// Writes JSON as it goes, with no tree:
//
//   json.Open('{');
//   json.Key("size").Unsigned(4);
//   json.Close('}');
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/buffer.h"

namespace woad::api {

class JsonWriter {
 public:
  explicit JsonWriter(bool indents) : indents_(indents) {}

  void Open(char bracket);
  void Close(char bracket);
  // The next value is that of this member.
  JsonWriter& Key(std::string_view name);
  // Quicker, for a name that needs no escapes.
  JsonWriter& PlainKey(std::string_view name);

  void Null();
  void Bool(bool value);
  void Signed(int64_t value) { StartValue().Integer(value); }
  void Unsigned(uint64_t value) { StartValue().Unsigned(value); }
  // A whole number has no ".0", except that -0.0 must keep its sign. What is not finite is null.
  void Double(double value);
  // Bytes that are not UTF-8 become U+FFFD.
  void String(std::string_view text);

  // Ends in a newline.
  std::string Finish();

 private:
  static constexpr size_t kExpectedBytes = 8192;

  // What the text ends in.
  enum class Last : uint8_t { kKey, kBracket, kValue };

  text::Buffer& StartValue();
  void EndKey();

  text::Buffer out_{kExpectedBytes, SIZE_MAX};
  const bool indents_;
  Last last_ = Last::kKey;
};

}  // namespace woad::api
