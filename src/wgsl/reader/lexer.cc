#include "wgsl/reader/lexer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "base/utf8.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace woad::wgsl {
namespace {

using enum TokenKind;

enum class IdentifierClass : uint8_t { kNeither, kContinues, kStarts };

constexpr uint32_t kIdentifierRanges[] = {
#include "wgsl/reader/identifier_ranges.inc"
};

IdentifierClass ClassOf(char32_t non_ascii) {
  const uint32_t* after = std::upper_bound(std::begin(kIdentifierRanges),
                                           std::end(kIdentifierRanges), non_ascii << 2 | 3);
  return static_cast<IdentifierClass>(after[-1] & 3);
}

// The class of a token's first byte.
// clang-format off
enum class Start : uint8_t {
  kOther, kBlank, kWord, kDigit, kPeriod, kSlash, kLess, kGreater, kEqual, kOperator, kOpen, kClose,
  kSeparator,  // It ends every template list.
  kColon, kPlain,
};
// clang-format on

struct ByteClass {
  Start start = Start::kOther;
  TokenKind token = kEnd;
};

constexpr std::array<ByteClass, 256> kByteClasses = [] {
  std::array<ByteClass, 256> classes{};
  const auto set = [&](Start start, std::string_view bytes,
                       std::initializer_list<TokenKind> tokens = {}) {
    for (size_t i = 0; i < bytes.size(); ++i) {
      classes[static_cast<uint8_t>(bytes[i])] = {start,
                                                 i < tokens.size() ? tokens.begin()[i] : kEnd};
    }
  };
  set(Start::kBlank, " \t\n\v\f\r");
  set(Start::kWord, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_");
  set(Start::kDigit, "0123456789");
  set(Start::kPeriod, ".", {kPeriod});
  set(Start::kEqual, "=", {kEqual});
  set(Start::kSlash, "/", {kSlash});
  set(Start::kLess, "<");
  set(Start::kGreater, ">");
  set(Start::kOperator, "+-*%&|^!", {kPlus, kMinus, kStar, kPercent, kAnd, kOr, kXor, kBang});
  set(Start::kOpen, "([", {kOpenParen, kOpenBracket});
  set(Start::kClose, ")]", {kCloseParen, kCloseBracket});
  set(Start::kSeparator, ";{", {kSemicolon, kOpenBrace});
  set(Start::kColon, ":", {kColon});
  set(Start::kPlain, ",}@~?", {kComma, kCloseBrace, kAt, kTilde, kQuestion});
  return classes;
}();

Start StartOf(char byte) { return kByteClasses[static_cast<uint8_t>(byte)].start; }
bool IsAscii(char byte) { return static_cast<uint8_t>(byte) < 0x80; }

#ifdef __SSE2__
// NOLINTBEGIN(portability-simd-intrinsics)
__m128i Load(const char* at) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(at)); }

__m128i Between(__m128i bytes, char low, char high) {
  const __m128i moved = _mm_add_epi8(bytes, _mm_set1_epi8(static_cast<char>(0x80 - low)));
  return _mm_cmplt_epi8(moved, _mm_set1_epi8(static_cast<char>(0x80 + high - low + 1)));
}

// `passes` gives a mask of the bytes to skip.
template <typename Passes>
[[gnu::always_inline]] inline const char* SkipWhile(const char* at, Passes passes) {
  for (;; at += 16) {
    const auto stops = static_cast<uint32_t>(_mm_movemask_epi8(passes(Load(at)))) ^ 0xFFFF;
    if (stops != 0) return at + std::countr_zero(stops);
  }
}

[[gnu::always_inline]] inline const char* SkipAsciiWord(const char* at) {
  return SkipWhile(at, [](__m128i bytes) {
    const __m128i letters = Between(_mm_or_si128(bytes, _mm_set1_epi8(0x20)), 'a', 'z');
    return _mm_or_si128(_mm_or_si128(letters, Between(bytes, '0', '9')),
                        _mm_cmpeq_epi8(bytes, _mm_set1_epi8('_')));
  });
}

const char* SkipSpaces(const char* at) {
  return SkipWhile(at, [](__m128i bytes) { return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(' ')); });
}

// Stops at line breaks, other control characters and bytes that are not ASCII.
const char* SkipPlainText(const char* at) {
  return SkipWhile(at, [](__m128i bytes) { return _mm_cmpgt_epi8(bytes, _mm_set1_epi8('\r')); });
}
// NOLINTEND(portability-simd-intrinsics)
#else
const char* SkipAsciiWord(const char* at) {
  while (StartOf(*at) == Start::kWord || StartOf(*at) == Start::kDigit) ++at;
  return at;
}

const char* SkipSpaces(const char* at) {
  while (*at == ' ') ++at;
  return at;
}

const char* SkipPlainText(const char* at) {
  while (IsAscii(*at) && *at > '\r') ++at;
  return at;
}
#endif

// Takes all that could be meant as one number, so that the parser can say what is wrong with it.
const char* SkipNumber(const char* at) {
  const char exponent = at[0] == '0' && (at[1] | 0x20) == 'x' ? 'p' : 'e';
  at = SkipAsciiWord(at);
  if (*at == '.') at = SkipAsciiWord(at + 1);
  if ((*at == '+' || *at == '-') && (at[-1] | 0x20) == exponent) at = SkipAsciiWord(at + 1);
  return at;
}

class Lexer {
 public:
  Lexer(std::string_view text, size_t earlier_tokens, Arena& arena, Symbols& symbols,
        Diagnostics& diagnostics)
      : begin_(text.data()),
        end_(text.data() + text.size()),
        most_tokens_(kMaxTokens - earlier_tokens),
        arena_(arena),
        symbols_(symbols),
        diagnostics_(diagnostics) {}

  Tokens Run(uint32_t first_byte) {
    const char* const begin = begin_;
    Token* out = Reserve(nullptr, static_cast<size_t>(end_ - begin - first_byte) / 3 + 16);
    for (const char* at = begin + first_byte;;) {
      if (*at == ' ') ++at;
      const char* const start = at;
      const ByteClass& first = kByteClasses[static_cast<uint8_t>(*at++)];
      auto packed = static_cast<uint32_t>(first.token);
      switch (first.start) {
        case Start::kBlank:
          at = SkipSpaces(at);
          continue;
        case Start::kOther:
          at = SkipUnusual(start);
          if (at == nullptr) return Finish(out);
          if (at != start) continue;
          [[fallthrough]];
        case Start::kWord: {
          at = SkipAsciiWord(at);
          if (!IsAscii(*at)) [[unlikely]]
            at = SkipUnicodeWord(at);
          const Symbol symbol = symbols_.Intern({start, at});
          packed = symbol.index << 8 | static_cast<uint32_t>(symbols_[symbol].token);
          break;
        }
        case Start::kPeriod:
          if (StartOf(*at) != Start::kDigit) break;
          [[fallthrough]];
        case Start::kDigit:
          at = SkipNumber(start);
          packed = static_cast<uint32_t>(kNumber);
          break;
        case Start::kSlash:
          if (*at == '/' || *at == '*') {
            at = *at == '/' ? SkipLineComment(at) : SkipBlockComment(start);
            if (at == nullptr) return Finish(out);
            continue;
          }
          [[fallthrough]];
        case Start::kOperator:
          if (*at != ' ') packed = static_cast<uint32_t>(Operator(first.token, at));
          break;
        case Start::kEqual:
          if (Take(at, '=')) {
            packed = static_cast<uint32_t>(kEqualEqual);
            break;
          }
          [[fallthrough]];
        case Start::kSeparator:
          Reset();
          break;
        case Start::kColon:
          if (Take(at, ':')) {
            packed = static_cast<uint32_t>(kColonColon);
            ++separator_count_;
          } else {
            Reset();
          }
          break;
        case Start::kLess:
          packed = static_cast<uint32_t>(Less(at, out));
          break;
        case Start::kGreater:
          packed = static_cast<uint32_t>(Greater(at));
          break;
        case Start::kOpen:
          ++depth_;
          break;
        case Start::kClose:
          DropCandidates();
          if (depth_ != 0) --depth_;
          break;
        case Start::kPlain:
          break;
      }
      *out++ = {packed, {static_cast<uint32_t>(start - begin), static_cast<uint32_t>(at - begin)}};
      if (out == limit_) [[unlikely]] {
        const auto count = static_cast<size_t>(out - tokens_);
        if (count > most_tokens_) return RefuseLength(out);
        out = Reserve(out, count * 2);
      }
    }
  }

 private:
  // About what typical text has at the limit on bytes. Each token costs up to 100 bytes to read.
  static constexpr size_t kMaxTokens = 4 << 20;

  // A `<` that starts a template list if a `>` follows at the same depth of brackets.
  struct Candidate {
    uint32_t token;
    uint32_t depth;
  };

  SourceRange Range(const char* from, const char* to) const {
    return {static_cast<uint32_t>(from - begin_), static_cast<uint32_t>(to - begin_)};
  }

  [[gnu::cold]] Tokens RefuseLength(Token* out) {
    diagnostics_.Error(out[-1].range, "the input passes the limit of ", kMaxTokens, " tokens");
    return Finish(out - 1);
  }

  [[gnu::cold]] Token* Reserve(Token* out, size_t capacity) {
    capacity = std::min(capacity, most_tokens_ + 1);
    Token* const old = tokens_;
    tokens_ = arena_.Uninitialized<Token>(capacity);
    limit_ = tokens_ + capacity;
    return std::copy(old, out, tokens_);
  }

  Tokens Finish(Token* out) {
    *out++ = {static_cast<uint32_t>(kEnd), Range(end_, end_)};
    return {{tokens_, out}, three_node_count_, separator_count_};
  }

  void Reset() {
    depth_ = 0;
    candidates_.clear();
  }

  void DropCandidates() {
    while (!candidates_.empty() && candidates_.back().depth >= depth_) candidates_.pop_back();
  }

  static bool Take(const char*& at, char byte) {
    if (*at != byte) return false;
    ++at;
    return true;
  }

  TokenKind Assignment(TokenKind of_operator) {
    Reset();
    return CompoundAssignmentOf(of_operator);
  }

  TokenKind Operator(TokenKind first, const char*& at) {
    if (Take(at, '=')) return first == kBang ? kBangEqual : Assignment(first);
    if (*at == at[-1] && (first == kAnd || first == kOr || first == kPlus || first == kMinus)) {
      ++at;
      ++three_node_count_;
      if (first == kPlus || first == kMinus) return first == kPlus ? kPlusPlus : kMinusMinus;
      DropCandidates();
      return first == kAnd ? kAndAnd : kOrOr;
    }
    return first == kMinus && Take(at, '>') ? kArrow : first;
  }

  TokenKind Less(const char*& at, const Token* out) {
    if (Take(at, '=')) return kLessEqual;
    if (Take(at, '<')) return Take(at, '=') ? Assignment(kShiftLeft) : kShiftLeft;
    if (out != tokens_ && out[-1].IsWord() && out[-1].kind() != kTrue && out[-1].kind() != kFalse) {
      candidates_.push_back({static_cast<uint32_t>(out - tokens_), depth_});
    }
    return kLess;
  }

  TokenKind Greater(const char*& at) {
    if (!candidates_.empty() && candidates_.back().depth == depth_) {
      tokens_[candidates_.back().token].packed = static_cast<uint32_t>(kOpenTemplate);
      candidates_.pop_back();
      ++three_node_count_;
      return kCloseTemplate;
    }
    if (Take(at, '>')) return Take(at, '=') ? Assignment(kShiftRight) : kShiftRight;
    return Take(at, '=') ? kGreaterEqual : kGreater;
  }

  [[gnu::cold]] const char* SkipUnicodeWord(const char* at) const {
    while (!IsAscii(*at)) {
      const CodePoint point = DecodeUtf8({at, end_});
      if (point.bytes == 0 || ClassOf(point.value) == IdentifierClass::kNeither) break;
      at = SkipAsciiWord(at + point.bytes);
    }
    return at;
  }

  // The next three return null after an error.

  [[gnu::cold]] const char* SkipCodePoint(const char* at) {
    const CodePoint point = DecodeUtf8({at, end_});
    if (point.value != 0) return at + point.bytes;
    const std::string_view text(at, end_);
    const bool utf16 = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
    diagnostics_.Error(Range(at, at + 1),
                       utf16 ? "the text is UTF-16, but WGSL must be UTF-8"
                       : point.bytes == 0
                           ? "the text is not valid UTF-8"
                           : "the text has a null character; is it binary, or UTF-16?");
    return nullptr;
  }

  const char* SkipLineComment(const char* at) {
    while (at != nullptr) {
      at = SkipPlainText(at);
      if (*at == '\n' || at == end_ || LineBreakBytes({at, end_}) != 0) break;
      at = SkipCodePoint(at);
    }
    return at;
  }

  [[gnu::noinline]] const char* SkipBlockComment(const char* const start) {
    uint32_t open = 1;
    const char* at = start + 2;
    while (at != nullptr && open != 0) {
      if (at == end_) {
        diagnostics_.Error(Range(start, start + 2), "this comment is never closed");
        return nullptr;
      }
      if ((at[0] == '/' && at[1] == '*') || (at[0] == '*' && at[1] == '/')) {
        open += at[0] == '/' ? 1 : -1;
        at += 2;
      } else {
        at = IsAscii(*at) && *at != 0 ? at + 1 : SkipCodePoint(at);
      }
    }
    return at;
  }

  // Past blankspace that is not ASCII; `at` itself if a name starts there; null at the end or after
  // an error.
  [[gnu::cold]] const char* SkipUnusual(const char* at) {
    if (at == end_) return nullptr;
    const char* const next = SkipCodePoint(at);
    if (next == nullptr) return nullptr;
    const char32_t value = DecodeUtf8({at, end_}).value;
    if (value == 0x200E || value == 0x200F || LineBreakBytes({at, end_}) != 0) return next;
    if (value >= 0x80 && ClassOf(value) == IdentifierClass::kStarts) return at;

    std::string name = "U+";
    for (int shift = value > 0xFFFFF ? 20 : value > 0xFFFF ? 16 : 12; shift >= 0; shift -= 4)
      name += "0123456789ABCDEF"[value >> shift & 15];
    if (value > ' ' && value < 0x7F) name = Concat('\'', *at, '\'');
    const std::string_view why = value == '#' ? ": WGSL has no preprocessor; is this GLSL or HLSL?"
                                 : value == '"'    ? ": WGSL has no strings"
                                 : value == 0xFEFF ? ": WGSL text may not have a byte-order mark"
                                 : value == 0xA0   ? ": a no-break space is not blankspace in WGSL"
                                                   : "";
    diagnostics_.Error(Range(at, next), "unexpected character ", name, why);
    return nullptr;
  }

  const char* const begin_;
  const char* const end_;
  const size_t most_tokens_;
  Arena& arena_;
  Symbols& symbols_;
  Diagnostics& diagnostics_;
  Token* tokens_ = nullptr;
  Token* limit_ = nullptr;
  ArenaVector<Candidate> candidates_{arena_};
  uint32_t depth_ = 0;
  size_t three_node_count_ = 0;
  size_t separator_count_ = 0;
};

}  // namespace

Tokens Lex(std::string_view padded_text, uint32_t begin, size_t earlier_tokens, Arena& arena,
           Symbols& symbols, Diagnostics& diagnostics) {
  return Lexer(padded_text, earlier_tokens, arena, symbols, diagnostics).Run(begin);
}

}  // namespace woad::wgsl
