#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <initializer_list>
#include <string>

#include "ir/validate.h"
#include "support/text.h"
#include "wgsl/reader/read.h"

namespace woad::test {

// The messages, a line each. An accepted module must be valid IR.
inline std::string Messages(std::string_view source, const ReadOptions& options = {}) {
  std::vector<Diagnostic> diagnostics;
  const auto module = wgsl::Read("test.wgsl", source, nullptr, options, diagnostics);
  std::string text = module ? ir::Validate(*module) : "refused\n";
  for (const Diagnostic& diagnostic : diagnostics) {
    text += diagnostic.message + "\n";
    for (const Note& note : diagnostic.notes) text += "  " + note.message + "\n";
  }
  return text;
}

struct Verdict {
  std::string source;
  // Part of the message, or empty if the source is accepted in silence.
  std::string message = {};
};

inline void ExpectVerdicts(std::initializer_list<Verdict> verdicts,
                           const ReadOptions& options = {}) {
  for (const Verdict& verdict : verdicts) {
    const std::string messages = Messages(verdict.source, options);
    if (verdict.message.empty()) {
      EXPECT_EQ(messages, "") << verdict.source.substr(0, 400);
    } else {
      EXPECT_THAT(messages, testing::HasSubstr(verdict.message)) << verdict.source.substr(0, 400);
    }
  }
}

}  // namespace woad::test
