#include "spirv/writer/debug_info.h"

namespace woad::spirv::writer {
namespace {

// What SPIR-V promises that every consumer takes in one string.
constexpr size_t kMaxStringBytes = 65534;
// Each copy of a function repeats its names.
constexpr size_t kMaxNameBytes = 1000;

// The start of `text` that fits: whole code points, up to the first NUL.
std::string_view FittingPart(std::string_view text, size_t most_bytes = kMaxStringBytes) {
  size_t size = text.size();
  if (size > most_bytes) {
    size = most_bytes;
    for (int i = 0; i < 3 && (text[size] & 0xC0) == 0x80; ++i) --size;
  }
  text = text.substr(0, size);
  return text.substr(0, text.find('\0'));
}

}  // namespace

DebugInfo::DebugInfo(const raise::Context& context, Sections& sections)
    : sections_(sections),
      locator_(context.m.source),
      has_lines_(context.options.debug_info),
      has_names_(context.options.debug_info && !context.options.rename_all) {
  const Source& source = context.m.source;
  if (!has_names_ || source.text.empty()) return;
  if (source.files.empty()) EmbedSource(source.name, source.text);
  for (const auto& [name, range] : source.files)
    EmbedSource(name, source.text.substr(range.begin, range.end - range.begin));
}

void DebugInfo::AddName(SpvOp op, std::initializer_list<uint32_t> operands, std::string_view name) {
  sections_.names.EmitWithString(op, operands, FittingPart(name, kMaxNameBytes));
}

SpvId DebugInfo::File(std::string_view name) {
  SpvId& id = files_[name];
  if (id == 0) {
    id = sections_.NewId();
    sections_.sources.EmitWithString(SpvOpString, {id}, FittingPart(name));
  }
  return id;
}

void DebugInfo::EmbedSource(std::string_view name, std::string_view text) {
  std::string_view rest = text;
  std::string_view part = FittingPart(rest);
  // WGSL's own language number is newer than many consumers.
  sections_.sources.EmitWithString(SpvOpSource, {SpvSourceLanguageUnknown, 0, File(name)}, part);
  while (true) {
    rest.remove_prefix(part.size());
    part = FittingPart(rest);
    if (part.empty()) return;
    sections_.sources.EmitWithString(SpvOpSourceContinued, {}, part);
  }
}

void DebugInfo::Line(SourcePoint point, Words& code) {
  const DebugLine line = locator_.Line(point);
  if (line.line == 0) return;
  const bool same_file = file_ != 0 && line.file == file_name_;
  if (same_file && line.line == line_) return;
  if (!same_file) file_ = File(file_name_ = line.file);
  line_ = line.line;
  code.Emit(SpvOpLine, {file_, line.line, line.column});
}

}  // namespace woad::spirv::writer
