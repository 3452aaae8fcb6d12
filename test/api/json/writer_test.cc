#include <gtest/gtest.h>

#include "api/json_writer.h"

namespace woad::api {
namespace {

std::string Nested(bool indents) {
  JsonWriter json(indents);
  json.Open('{');
  json.PlainKey("empty").Open('[');
  json.Close(']');
  json.Key("a\"b").Open('[');
  json.Null();
  json.Bool(true);
  json.Close(']');
  json.Close('}');
  return json.Finish();
}

TEST(JsonWriter, WritesOneLine) {
  EXPECT_EQ(Nested(false), "{\"empty\":[],\"a\\\"b\":[null,true]}\n");
}

TEST(JsonWriter, IndentsAllButEmptyBrackets) {
  EXPECT_EQ(Nested(true), "{\n  \"empty\": [],\n  \"a\\\"b\": [\n    null,\n    true\n  ]\n}\n");
}

TEST(JsonWriter, AnyBytesStayAString) {
  const auto written = [](std::string_view text) {
    JsonWriter json(false);
    json.String(text);
    return json.Finish();
  };
  EXPECT_EQ(written("a\\"), "\"a\\\\\"\n");
  EXPECT_EQ(written("\n\x01"), "\"\\n\\u0001\"\n");
  EXPECT_EQ(written("\xC3\xA9"), "\"\xC3\xA9\"\n");
  EXPECT_EQ(written("\xFF"), "\"\xEF\xBF\xBD\"\n");
}

}  // namespace
}  // namespace woad::api
