// Names and source lines, for `WriteOptions::debug_info`. Without that option this writes nothing.
#pragma once

#include <string_view>
#include <unordered_map>

#include "base/source.h"
#include "spirv/writer/sections.h"

namespace woad::spirv::writer {

class DebugInfo {
 public:
  DebugInfo(const raise::Context& context, Sections& sections);

  bool has_names() const { return has_names_; }
  bool has_lines() const { return has_lines_; }

  void Name(SpvId id, std::string_view name) {
    if (has_names_ && !name.empty()) AddName(SpvOpName, {id}, name);
  }
  void NameMember(SpvId id, uint32_t member, std::string_view name) {
    if (has_names_ && !name.empty()) AddName(SpvOpMemberName, {id, member}, name);
  }

  // Says where the next instructions of `code` come from, if that has changed.
  void Line(SourcePoint point, Words& code);
  // A line holds only to the end of its block.
  void ForgetLine() { line_ = 0; }

 private:
  void AddName(SpvOp op, std::initializer_list<uint32_t> operands, std::string_view name);
  SpvId File(std::string_view name);
  void EmbedSource(std::string_view name, std::string_view text);

  Sections& sections_;
  Locator locator_;
  bool has_lines_;
  bool has_names_;
  std::unordered_map<std::string_view, SpvId> files_;
  // Of the last line.
  std::string_view file_name_;
  SpvId file_ = 0;
  uint32_t line_ = 0;
};

}  // namespace woad::spirv::writer
