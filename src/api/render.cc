#include "woad/render.h"

#include <algorithm>
#include <charconv>

#include "base/concat.h"
#include "base/utf8.h"

namespace woad {
namespace {

// A longer line is cut to about this many bytes around the location.
constexpr size_t kLongestLine = 140;
constexpr size_t kBytesBeforePlace = 60;
constexpr size_t kTabStop = 4;

struct Range {
  char32_t first;
  char32_t last;
};

// Controls, line separators, and the marks that hide or reorder text.
constexpr Range kUnsafe[] = {{0, 0x1F},        {0x7F, 0x9F},     {0x61C, 0x61C},
                             {0x200B, 0x200B}, {0x200E, 0x200F}, {0x2028, 0x202E},
                             {0x2060, 0x2069}, {0xFEFF, 0xFEFF}};
constexpr Range kZeroWidth[] = {
    {0x300, 0x36F},   {0x483, 0x489},   {0x591, 0x5BD},   {0x610, 0x61A},   {0x64B, 0x65F},
    {0x941, 0x948},   {0x94D, 0x94D},   {0xE31, 0xE31},   {0xE34, 0xE3A},   {0xE47, 0xE4E},
    {0x1160, 0x11FF}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x200C, 0x200D}, {0x20D0, 0x20FF},
    {0x3099, 0x309A}, {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F}};
constexpr Range kDoubleWidth[] = {{0x1100, 0x115F},   {0x2E80, 0x303E},   {0x3041, 0xA4CF},
                                  {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},
                                  {0xFF01, 0xFF60},   {0xFFE0, 0xFFE6},   {0x1F300, 0x1F64F},
                                  {0x1F680, 0x1F6FF}, {0x1F900, 0x1FAFF}, {0x20000, 0x3FFFD}};

bool IsIn(std::span<const Range> ranges, char32_t value) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [&](Range range) { return value >= range.first && value <= range.last; });
}

// Moves the first character of `text` to `out`, and returns the columns that it takes there.
size_t MoveCharacter(std::string_view& text, std::string& out) {
  if (text[0] >= ' ' && text[0] <= '~') {
    out += text[0];
    text.remove_prefix(1);
    return 1;
  }
  const CodePoint point = DecodeUtf8(text);
  size_t columns = IsIn(kZeroWidth, point.value) ? 0 : IsIn(kDoubleWidth, point.value) ? 2 : 1;
  if (point.bytes != 0 && !IsIn(kUnsafe, point.value)) {
    out += text.substr(0, point.bytes);
  } else {
    const bool broken = point.bytes == 0;
    const uint32_t value = broken ? static_cast<uint8_t>(text[0]) : uint32_t{point.value};
    char digits[8];
    const std::string_view hex(digits, std::to_chars(digits, digits + 8, value, 16).ptr);
    const std::string escape = broken ? Concat("\\x", hex) : Concat("\\u{", hex, "}");
    out += escape;
    columns = escape.size();
  }
  text.remove_prefix(std::max(point.bytes, 1U));
  return columns;
}

// The part of a line that is shown.
struct Excerpt {
  size_t begin = 0;
  size_t end = 0;
  bool cut_before = false;
  bool cut_after = false;
};

// Looks only near `offset`, since a minified file is one huge line.
Excerpt FindExcerpt(std::string_view text, size_t offset) {
  const auto character_start = [&](size_t at) {
    for (int i = 0; i < 3 && at < text.size() && (text[at] & 0xC0) == 0x80; ++i) ++at;
    return at;
  };
  size_t begin = offset - std::min(offset, kLongestLine);
  for (size_t at = begin; at < offset; ++at) {
    const uint32_t bytes = LineBreakBytes(text.substr(at));
    if (bytes != 0 && at + bytes <= offset) begin = at + bytes;
  }
  size_t end = offset;
  const size_t farthest = std::min(text.size(), offset + kLongestLine + 1);
  while (end < farthest && LineBreakBytes(text.substr(end)) == 0) ++end;
  if (end - begin < kLongestLine) return {begin, end};

  Excerpt excerpt{begin, end};
  if (offset - begin > kBytesBeforePlace) {
    excerpt.begin = std::min(character_start(offset - kBytesBeforePlace), offset);
    excerpt.cut_before = true;
  }
  excerpt.end = std::min(end, character_start(excerpt.begin + kLongestLine - 20));
  excerpt.cut_after = excerpt.end < end;
  return excerpt;
}

struct Label {
  std::string_view word;
  std::string_view color;
};

constexpr Label kSeverityLabels[] = {
    {"error", "\x1b[1;31m"}, {"warning", "\x1b[1;35m"}, {"info", "\x1b[1;34m"}};
constexpr Label kNoteLabel = {"note", "\x1b[1;36m"};
constexpr std::string_view kBold = "\x1b[1m";
constexpr std::string_view kPlain = "\x1b[0m";

struct Renderer {
  std::string_view Color(std::string_view sequence) const { return color ? sequence : ""; }

  void Add(Label label, std::string_view message, std::string_view rule, const Location& location) {
    const std::string name = Printable(location.file.empty() ? file : location.file);
    Append(out, Color(kBold), name);
    if (location.line != 0) Append(out, name.empty() ? "" : ":", location.line);
    if (location.line != 0 && location.column != 0) Append(out, ':', location.column);
    if (location.line != 0 || !name.empty()) out += ": ";
    Append(out, Color(label.color), label.word, ": ", Color(kPlain));
    AddMessage(message);
    if (!rule.empty()) Append(out, " [", rule, ']');
    out += '\n';
    const std::string_view source = location.file.empty() ? text : location.excerpt;
    const size_t offset = location.offset - location.excerpt_offset;
    if (location.line != 0 && !source.empty() && offset <= source.size()) {
      AddSourceLine(label, location, source, offset);
    }
  }

  // Later lines are indented, so that none can pass for a diagnostic of its own.
  void AddMessage(std::string_view message) {
    while (message.ends_with('\n')) message.remove_suffix(1);
    while (!message.empty()) {
      if (message[0] != '\n') {
        MoveCharacter(message, out);
        continue;
      }
      message.remove_prefix(1);
      out += message[0] == '\n' ? "\n" : "\n  ";
    }
  }

  void AddSourceLine(Label label, const Location& location, std::string_view source,
                     size_t offset) {
    const Excerpt excerpt = FindExcerpt(source, offset);
    const std::string number = Concat(location.line);
    const size_t gutter = std::max<size_t>(number.size() + 1, 5);
    out.append(gutter - number.size(), ' ');
    Append(out, number, " | ", excerpt.cut_before ? "..." : "");
    size_t column = excerpt.cut_before ? 3 : 0;
    size_t mark_begin = column;
    size_t mark_end = column;
    std::string_view rest = source.substr(excerpt.begin, excerpt.end - excerpt.begin);
    while (!rest.empty()) {
      const size_t at = excerpt.end - rest.size();
      if (rest[0] == '\t') {
        const size_t spaces = kTabStop - column % kTabStop;
        out.append(spaces, ' ');
        column += spaces;
        rest.remove_prefix(1);
      } else {
        column += MoveCharacter(rest, out);
      }
      if (at < offset) mark_begin = column;
      if (at < offset + location.length) mark_end = column;
    }
    out += excerpt.cut_after ? "...\n" : "\n";
    Append(out, std::string(gutter, ' '), " | ", std::string(mark_begin, ' '), Color(label.color),
           std::string(std::max(mark_end, mark_begin + 1) - mark_begin, '^'), Color(kPlain), '\n');
  }

  std::string_view file;
  std::string_view text;
  bool color;
  std::string out;
};

}  // namespace

std::string RenderDiagnostics(std::span<const Diagnostic> diagnostics, std::string_view file,
                              std::string_view text, bool color) {
  Renderer renderer{file, text, color};
  for (const Diagnostic& diagnostic : diagnostics) {
    renderer.Add(kSeverityLabels[static_cast<size_t>(diagnostic.severity)], diagnostic.message,
                 diagnostic.rule, diagnostic.location);
    for (const Note& note : diagnostic.notes) {
      renderer.Add(kNoteLabel, note.message, {}, note.location);
    }
  }
  return std::move(renderer.out);
}

std::string Printable(std::string_view text) {
  std::string out;
  while (!text.empty()) MoveCharacter(text, out);
  return out;
}

}  // namespace woad
