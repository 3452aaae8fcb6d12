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
enum class Start : uint8_t {
  kWord,
  kBlank,
  kSingle,    // It is a whole token.
  kOperator,  // It is a whole token if one of those above follows.
  kDigit,
  kOther,
  kLess,
  kGreater,
};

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
  set(Start::kSingle, "()[]{};,@~?",
      {kOpenParen, kCloseParen, kOpenBracket, kCloseBracket, kOpenBrace, kCloseBrace, kSemicolon,
       kComma, kAt, kTilde, kQuestion});
  set(Start::kOperator, "+-*/%&|^!=:.",
      {kPlus, kMinus, kStar, kSlash, kPercent, kAnd, kOr, kXor, kBang, kEqual, kColon, kPeriod});
  set(Start::kLess, "<");
  set(Start::kGreater, ">");
  return classes;
}();

Start StartOf(char byte) { return kByteClasses[static_cast<uint8_t>(byte)].start; }
bool IsAscii(char byte) { return static_cast<uint8_t>(byte) < 0x80; }

// The functions that count the bytes of some kind at `at` stop at this many.
constexpr size_t kStride = sizeof(WordHead);

#ifdef __SSE2__
// NOLINTBEGIN(portability-simd-intrinsics)
__m128i Load(const char* at) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(at)); }

__m128i Between(__m128i bytes, char low, char high) {
  const __m128i moved = _mm_add_epi8(bytes, _mm_set1_epi8(static_cast<char>(0x7F - high)));
  return _mm_cmpgt_epi8(moved, _mm_set1_epi8(static_cast<char>(0x7E - high + low)));
}

size_t CountLeading(__m128i mask) {
  return static_cast<uint32_t>(std::countr_zero(_mm_movemask_epi8(mask) + 1U));
}

size_t CountWordBytes(const char* at) {
  const __m128i bytes = Load(at);
  const __m128i letters = Between(_mm_or_si128(bytes, _mm_set1_epi8(0x20)), 'a', 'z');
  return CountLeading(_mm_or_si128(_mm_or_si128(letters, Between(bytes, '0', '9')),
                                   _mm_cmpeq_epi8(bytes, _mm_set1_epi8('_'))));
}

size_t CountSpaces(const char* at) {
  return CountLeading(_mm_cmpeq_epi8(Load(at), _mm_set1_epi8(' ')));
}

// Not line breaks, other control characters, or bytes that are not ASCII.
size_t CountPlainText(const char* at) {
  return CountLeading(_mm_cmpgt_epi8(Load(at), _mm_set1_epi8('\r')));
}
// NOLINTEND(portability-simd-intrinsics)
#else
bool IsWordByte(char byte) {
  return StartOf(byte) == Start::kWord || StartOf(byte) == Start::kDigit;
}

size_t CountLeading(const char* at, bool (*passes)(char)) {
  return static_cast<size_t>(std::find_if_not(at, at + kStride, passes) - at);
}

size_t CountWordBytes(const char* at) { return CountLeading(at, IsWordByte); }

size_t CountSpaces(const char* at) {
  return CountLeading(at, [](char byte) { return byte == ' '; });
}

size_t CountPlainText(const char* at) {
  return CountLeading(at, [](char byte) { return IsAscii(byte) && byte > '\r'; });
}
#endif

template <size_t (*kCount)(const char*)>
const char* Skip(const char* at) {
  size_t count = 0;
  do {
    count = kCount(at);
    at += count;
  } while (count == kStride);
  return at;
}

bool Take(const char*& at, char byte) {
  if (*at != byte) return false;
  ++at;
  return true;
}

bool MayHaveTemplateList(const Token& token) {
  return token.IsWord() && token.kind() != kTrue && token.kind() != kFalse;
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
    const char* const text = begin_;
    Token* out = Reserve(nullptr, (OffsetOf(end_) - first_byte) / 3 + 16);
    for (size_t at = first_byte;;) {
      if (text[at] == ' ') ++at;
      const ByteClass first = kByteClasses[static_cast<uint8_t>(text[at])];
      out->range.begin = static_cast<uint32_t>(at);
      if (first.start == Start::kWord) {
        const size_t size = CountWordBytes(text + at);
        if (size < kStride && IsAscii(text[at + size])) [[likely]] {
          Symbol symbol = symbols_.FindShort({text + at, size});
          at += size;
          if (!symbol) [[unlikely]]
            symbol = symbols_.Add({text + out->range.begin, text + at});
          SetWord(symbol, *out);
        } else {
          at = OffsetOf(Word(text + at, *out));
        }
      } else if (first.start == Start::kSingle ||
                 (first.start == Start::kOperator && StartOf(text[at + 1]) < Start::kOperator)) {
        ++at;
        Punctuation(first.token, *out);
      } else if (first.start == Start::kBlank) {
        at += 1 + CountSpaces(text + at + 1);
        continue;
      } else if (first.start == Start::kDigit) {
        at = OffsetOf(Number(text + at, *out));
      } else if (first.start == Start::kLess) {
        at = OffsetOf(Less(text + at + 1, *out));
      } else if (first.start == Start::kGreater) {
        at = OffsetOf(Greater(text + at + 1, *out));
      } else {
        const char* const end = Other(text + at, *out);
        if (end == nullptr) return Finish(out);
        at = OffsetOf(end);
        if (out->kind() == kEnd) continue;
      }
      out->range.end = static_cast<uint32_t>(at);
      if (++out == limit_) [[unlikely]] {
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

  size_t OffsetOf(const char* at) const { return static_cast<size_t>(at - begin_); }
  SourceRange Range(const char* from, const char* to) const {
    return {static_cast<uint32_t>(from - begin_), static_cast<uint32_t>(to - begin_)};
  }

  [[gnu::cold]] Tokens RefuseLength(Token* out) {
    diagnostics_.Error(out[-1].range, "the input passes the limit of ", kMaxTokens, " tokens");
    return Finish(out - 1);
  }

  [[gnu::noinline]] Token* Reserve(Token* out, size_t capacity) {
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

  void Punctuation(TokenKind kind, Token& token) {
    token.packed = static_cast<uint32_t>(kind);
    if (!candidates_.empty()) [[unlikely]]
      PassInTemplateList(kind);
  }

  // Brackets are counted only while there is a candidate, since only differences of depth matter.
  [[gnu::noinline]] void PassInTemplateList(TokenKind kind) {
    const bool closes = kind == kCloseParen || kind == kCloseBracket;
    if (kind == kOpenParen || kind == kOpenBracket) {
      ++depth_;
    } else if (closes || kind == kAndAnd || kind == kOrOr) {
      while (!candidates_.empty() && candidates_.back().depth >= depth_) candidates_.pop_back();
      if (closes && depth_ != 0) --depth_;
    } else if (kind == kSemicolon || kind == kOpenBrace || kind == kColon || kind == kEqual ||
               IsCompoundAssignment(kind)) {
      candidates_.clear();
    }
  }

  void SetWord(Symbol symbol, Token& token) const {
    token.packed = symbol.index << 8 | static_cast<uint32_t>(symbols_[symbol].predeclared.token);
  }

  // The next seven set the kind of `token`, and return its end.

  [[gnu::noinline]] const char* Word(const char* start, Token& token) {
    const char* end = Skip<CountWordBytes>(start);
    if (!IsAscii(*end)) end = SkipUnicodeWord(end);
    SetWord(symbols_.Intern({start, end}), token);
    return end;
  }

  // Takes all that could be meant as one number, so that the parser can say what is wrong with it.
  static const char* Number(const char* const start, Token& token) {
    token.packed = static_cast<uint32_t>(kNumber);
    const char* at = Skip<CountWordBytes>(start);
    if (*at == '.') at = Skip<CountWordBytes>(at + 1);
    if (*at != '+' && *at != '-') return at;
    const char exponent = start[0] == '0' && (start[1] | 0x20) == 'x' ? 'p' : 'e';
    return (at[-1] | 0x20) == exponent ? Skip<CountWordBytes>(at + 1) : at;
  }

  const char* Less(const char* at, Token& token) {
    TokenKind kind = kLess;
    if (Take(at, '=')) {
      kind = kLessEqual;
    } else if (Take(at, '<')) {
      kind = Take(at, '=') ? kShiftLeftEqual : kShiftLeft;
    } else if (&token != tokens_ && MayHaveTemplateList((&token)[-1])) {
      candidates_.emplace_back() = {static_cast<uint32_t>(&token - tokens_), depth_};
      token.packed = static_cast<uint32_t>(kLess);
      return at;
    }
    Punctuation(kind, token);
    return at;
  }

  const char* Greater(const char* at, Token& token) {
    if (!candidates_.empty() && candidates_.back().depth == depth_) {
      tokens_[candidates_.back().token].packed = static_cast<uint32_t>(kOpenTemplate);
      candidates_.pop_back();
      ++three_node_count_;
      token.packed = static_cast<uint32_t>(kCloseTemplate);
    } else if (Take(at, '>')) {
      Punctuation(Take(at, '=') ? kShiftRightEqual : kShiftRight, token);
    } else {
      Punctuation(Take(at, '=') ? kGreaterEqual : kGreater, token);
    }
    return at;
  }

  const char* Operator(TokenKind kind, const char* at, Token& token) {
    if (kind == kColon) {
      if (Take(at, ':')) kind = kColonColon;
      separator_count_ += kind == kColonColon ? 1 : 0;
    } else if (kind != kPeriod && Take(at, '=')) {
      kind = kind == kBang ? kBangEqual : kind == kEqual ? kEqualEqual : CompoundAssignmentOf(kind);
    } else if (*at == at[-1] && (kind == kAnd || kind == kOr || kind == kPlus || kind == kMinus)) {
      ++at;
      ++three_node_count_;
      kind = kind == kAnd ? kAndAnd : kind == kOr ? kOrOr : kind == kPlus ? kPlusPlus : kMinusMinus;
    } else if (kind == kMinus && Take(at, '>')) {
      kind = kArrow;
    }
    Punctuation(kind, token);
    return at;
  }

  // A comment or an unusual blank gives kEnd. Null at the end of the text, or after an error.
  [[gnu::noinline]] const char* Other(const char* at, Token& token) {
    const ByteClass& first = kByteClasses[static_cast<uint8_t>(*at)];
    if (*at == '.' && StartOf(at[1]) == Start::kDigit) return Number(at, token);
    token.packed = static_cast<uint32_t>(kEnd);
    if (*at == '/' && at[1] == '/') return SkipLineComment(at + 1);
    if (*at == '/' && at[1] == '*') return SkipBlockComment(at);
    return first.start == Start::kOperator ? Operator(first.token, at + 1, token)
                                           : Unusual(at, token);
  }

  [[gnu::cold, gnu::noinline]] const char* Unusual(const char* at, Token& token) {
    const char* const next = SkipUnusual(at);
    return next == at ? Word(at, token) : next;
  }

  [[gnu::cold]] const char* SkipUnicodeWord(const char* at) const {
    while (!IsAscii(*at)) {
      const CodePoint point = DecodeUtf8({at, end_});
      if (point.bytes == 0 || ClassOf(point.value) == IdentifierClass::kNeither) break;
      at = Skip<CountWordBytes>(at + point.bytes);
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

  [[gnu::noinline]] const char* SkipLineComment(const char* at) {
    while (at != nullptr) {
      at = Skip<CountPlainText>(at);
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
