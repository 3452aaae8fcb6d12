// Runs IR that goes beyond WGSL, as it is and as the WGSL that it becomes.
#pragma once

#include <gtest/gtest.h>

#include <cstring>
#include <string>
#include <vector>

#include "wgsl/writer/wgsl_testing.h"
#include "woad/run.h"

namespace woad::test {

inline Output WriteWgsl(const std::string& ir, WriteOptions options = {}) {
  const ReadResult read = ReadIr(ir);
  EXPECT_TRUE(read.module) << Describe(read.diagnostics) << ir;
  if (!read.module) return {};
  options.format = Format::kWgsl;
  const WriteResult result = Write(*read.module, options);
  EXPECT_TRUE(result.ok()) << Describe(result.diagnostics) << ir;
  return result.ok() ? result.outputs[0] : Output{};
}

// An access out of bounds or a race fails the test.
inline Bindings RunToEnd(const ReadResult& read, Bindings bindings) {
  EXPECT_TRUE(read.module) << Describe(read.diagnostics);
  if (!read.module) return bindings;
  const RunResult result = Run(*read.module, {.subgroup_size = 8}, bindings);
  EXPECT_TRUE(result.ok()) << Describe(result.diagnostics);
  return bindings;
}

inline Bindings RunWgsl(const Output& output, const Bindings& bindings) {
  return RunToEnd(ReadWgsl("output", output.text), bindings);
}

template <typename T>
std::vector<uint8_t> BytesOf(const std::vector<T>& items) {
  std::vector<uint8_t> bytes(items.size() * sizeof(T));
  std::memcpy(bytes.data(), items.data(), bytes.size());
  return bytes;
}

inline BoundBuffer Words(uint32_t binding, const std::vector<uint32_t>& words) {
  return {{0, binding}, BytesOf(words)};
}

template <typename T = uint32_t>
std::vector<T> ItemsOf(const BoundBuffer& buffer) {
  std::vector<T> items(buffer.bytes.size() / sizeof(T));
  std::memcpy(items.data(), buffer.bytes.data(), items.size() * sizeof(T));
  return items;
}

// The buffer of internal values. `words(value)` gives each one's.
template <typename WordsOf>
BoundBuffer InternalValues(const Output& output, WordsOf words) {
  BoundBuffer buffer{{}, std::vector<uint8_t>(64)};
  for (const OutputBinding& row : output.bindings) {
    if (row.role == BindingRole::kInternalValues) buffer.binding = row.output;
  }
  for (const InternalValue& value : output.internal_values) {
    const std::vector<uint8_t> bytes = BytesOf<uint32_t>(words(value));
    std::memcpy(&buffer.bytes.at(value.offset), bytes.data(), bytes.size());
  }
  return buffer;
}

}  // namespace woad::test
