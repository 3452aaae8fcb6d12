// The contents of buffers and textures as JSON.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

#include "api/json.h"
#include "api/scalar_types.h"
#include "base/concat.h"
#include "base/counted.h"
#include "base/float_environment.h"
#include "base/parse_float.h"
#include "ir/number.h"
#include "woad/run.h"

namespace woad {
namespace {

using api::Json;
using ir::Scalar;
using Kind = TypeLayout::Kind;

constexpr uint32_t kMostBytes = 1 << 30;

using api::ToIr;

// Absent unless `json` is an integer from `low` to `high`.
std::optional<int64_t> IntegerIn(const Json& json, int64_t low, int64_t high) {
  const std::optional<int64_t> value = json.AsInteger<int64_t>();
  return value && *value >= low && *value <= high ? value : std::nullopt;
}

const Json* Member(const Json& object, std::string_view key) {
  const auto found = std::find_if(object.items.begin(), object.items.end(),
                                  [&](const Json& item) { return item.key == key; });
  return found == object.items.end() ? nullptr : &*found;
}

// Returns what is wrong, or nothing.
std::string ParseScalar(const Json& json, Scalar scalar, uint64_t& bits) {
  if (!IsFloat(scalar)) {
    const std::optional<uint64_t> value = IsSignedInteger(scalar)
                                              ? std::optional<uint64_t>(json.AsInteger<int64_t>())
                                              : json.AsInteger<uint64_t>();
    if (!value || FromMemoryBits(scalar, *value).bits != *value)
      return Concat(" must be a whole number that fits in ", Spelling(scalar));
    bits = ToMemoryBits(scalar, {*value});
    return {};
  }
  double value = RoundTo(scalar, json.AsDouble());
  if (json.text == "nan" || json.text == "inf" || json.text == "-inf") {
    value = json.text == "nan" ? std::nan("") : json.text == "inf" ? HUGE_VAL : -HUGE_VAL;
  } else if (json.kind != Json::Kind::kNumber || std::isinf(value)) {
    return Concat(" must be a number that fits in ", Spelling(scalar),
                  R"(, or "inf", "-inf" or "nan")");
  }
  bits = ToMemoryBits(scalar, ir::Number::Float(value));
  return {};
}

void PrintLeaf(std::string& out, const Json& json) {
  out += api::PrintJson(json, false);
  out.pop_back();
}

void PrintScalar(std::string& out, Scalar scalar, uint64_t bits) {
  const ir::Number number = FromMemoryBits(scalar, bits);
  if (scalar == Scalar::kU64) return Append(out, number.bits);
  if (!IsFloat(scalar)) return Append(out, number.i());
  const double value = number.f();
  if (std::isnan(value)) return PrintLeaf(out, "nan");
  if (std::isinf(value)) return PrintLeaf(out, value > 0 ? "inf" : "-inf");
  if (scalar == Scalar::kF64) return PrintLeaf(out, value);
  // The double with the f32's shortest digits, so that 0.1 prints as 0.1.
  char digits[32];
  char* const end = std::to_chars(digits, digits + sizeof digits, static_cast<float>(value)).ptr;
  PrintLeaf(out, ParseFloat<double>({digits, end}).value_or(value));
}

// An untyped buffer and an atomic<vec2u> are shown as arrays of u32.
bool IsWords(const TypeLayout& type) {
  return type.kind == Kind::kBuffer ||
         (type.kind == Kind::kAtomic && type.size > ByteWidth(ToIr(type.scalar)));
}

bool IsNumber(const TypeLayout& type) {
  return type.kind == Kind::kScalar || (type.kind == Kind::kAtomic && !IsWords(type));
}

struct Elements {
  Elements(const Reflection& reflection, const TypeLayout& type)
      : element(IsWords(type) ? Word() : reflection.types[type.element]),
        stride(IsWords(type) ? 4 : type.stride),
        count(IsWords(type) ? type.size / 4 : type.count) {}

  static TypeLayout Word() { return {.size = 4, .scalar = ScalarType::kU32}; }

  TypeLayout element;
  uint32_t stride;
  // 0 if it is runtime-sized.
  uint32_t count;
};

class BufferParser {
 public:
  BufferParser(const Reflection& reflection, std::vector<uint8_t>& bytes)
      : reflection_(reflection), bytes_(bytes) {}

  // Returns the path to a wrong value and what is wrong with it, or nothing.
  std::string Parse(const Json& json, const TypeLayout& type, size_t offset) {
    if (type.kind == Kind::kStruct) return ParseStruct(json, type, offset);
    if (!IsNumber(type)) return ParseElements(json, type, offset);
    uint64_t bits = 0;
    std::string problem = ParseScalar(json, ToIr(type.scalar), bits);
    std::memcpy(&bytes_[offset], &bits, type.size);
    return problem;
  }

 private:
  std::string ParseStruct(const Json& json, const TypeLayout& type, size_t offset) {
    if (json.kind != Json::Kind::kObject)
      return Concat(" must be an object, for '", type.name, '\'');
    for (const Json& item : json.items) {
      const auto member = std::find_if(type.members.begin(), type.members.end(),
                                       [&](const MemberLayout& m) { return m.name == item.key; });
      if (member == type.members.end())
        return Concat(" has '", item.key, "', which is no member of '", type.name, '\'');
      const std::string problem =
          Parse(item, reflection_.types[member->type], offset + member->offset);
      if (!problem.empty()) return Concat('.', item.key, problem);
    }
    return {};
  }

  std::string ParseElements(const Json& json, const TypeLayout& type, size_t offset) {
    const Elements elements(reflection_, type);
    const Json* length = json.kind == Json::Kind::kObject && json.items.size() == 1
                             ? Member(json, "length")
                             : nullptr;
    const std::optional<int64_t> zeros =
        length != nullptr ? IntegerIn(*length, 0, kMostBytes) : std::nullopt;
    if (!zeros && json.kind != Json::Kind::kArray) {
      return Concat(R"( must be an array, or {"length": N} for zeros, for ')", type.name, '\'');
    }
    const size_t count = zeros ? static_cast<size_t>(*zeros) : json.items.size();
    if (elements.count == 0) {
      const uint64_t end = offset + uint64_t{count} * elements.stride;
      if (count == 0 || end > kMostBytes)
        return " must have at least one element, and take at most 1 GiB";
      bytes_.resize(end);
    } else if (count != elements.count) {
      return Concat(" has ", Counted(count, "element"), ", but '", type.name, "' has ",
                    elements.count);
    }
    for (size_t i = 0; i < count && !zeros; ++i) {
      const std::string problem =
          Parse(json.items[i], elements.element, offset + i * elements.stride);
      if (!problem.empty()) return Concat('[', i, ']', problem);
    }
    return {};
  }

  const Reflection& reflection_;
  std::vector<uint8_t>& bytes_;
};

// Values go straight to text, since a tree would take thirty times the memory of the buffer. What
// lies past the end of `bytes` is left out.
void PrintValue(std::string& out, const Reflection& reflection, const TypeLayout& type,
                std::span<const uint8_t> bytes) {
  if (IsNumber(type)) {
    uint64_t bits = 0;
    if (bytes.size() < type.size) return PrintLeaf(out, {});
    std::memcpy(&bits, bytes.data(), type.size);
    return PrintScalar(out, ToIr(type.scalar), bits);
  }
  const auto from = [&](size_t offset) { return bytes.subspan(std::min(offset, bytes.size())); };
  if (type.kind == Kind::kStruct) {
    out += '{';
    for (const MemberLayout& member : type.members) {
      if (out.back() != '{') out += ',';
      PrintLeaf(out, member.name);
      out += ':';
      PrintValue(out, reflection, reflection.types[member.type], from(member.offset));
    }
    out += '}';
    return;
  }
  const Elements elements(reflection, type);
  const size_t count = elements.count != 0 ? elements.count : bytes.size() / elements.stride;
  out += '[';
  for (size_t i = 0; i < count && i * elements.stride < bytes.size(); ++i) {
    if (i != 0) out += ',';
    PrintValue(out, reflection, elements.element, from(i * elements.stride));
  }
  out += ']';
}

void PrintTexture(std::string& out, const Resource& resource, const BoundTexture& texture) {
  Append(out, R"({"size":[)", texture.size[0], ',', texture.size[1], ',', texture.size[2],
         R"(],"levels":)", texture.levels, R"(,"samples":)", texture.samples, R"(,"texels":[)");
  for (const Texel& texel : texture.texels) {
    if (out.back() != '[') out += ',';
    for (size_t i = 0; i < texel.size(); ++i) {
      out += i == 0 ? '[' : ',';
      PrintScalar(out, ToIr(resource.sample_type), texel[i]);
    }
    out += ']';
  }
  out += "]}";
}

void PrintBinding(std::string& out, const Reflection& reflection, const Resource& resource,
                  const Bindings& bindings) {
  for (const BoundBuffer& buffer : bindings.buffers) {
    if (resource.is_buffer() && buffer.binding == resource.binding)
      return PrintValue(out, reflection, reflection.types[resource.type], buffer.bytes);
  }
  for (const BoundTexture& texture : bindings.textures) {
    if (resource.kind == ResourceKind::kTexture && texture.binding == resource.binding)
      return PrintTexture(out, resource, texture);
  }
  PrintLeaf(out, {});
}

std::string ParseTexels(const Json& texels, Scalar scalar, BoundTexture& texture) {
  if (texels.kind != Json::Kind::kArray) return "\"texels\" must be an array";
  for (const Json& given : texels.items) {
    const size_t index = texture.texels.size();
    if (given.kind != Json::Kind::kArray || given.items.empty() || given.items.size() > 4) {
      return Concat("texels[", index, "] must be an array of 1 to 4 channels");
    }
    Texel& texel = texture.texels.emplace_back();
    uint64_t bits = 0;
    ParseScalar(1.0, scalar, bits);
    texel[3] = static_cast<uint32_t>(bits);
    for (size_t i = 0; i < given.items.size(); ++i) {
      const std::string problem = ParseScalar(given.items[i], scalar, bits);
      if (!problem.empty()) return Concat("texels[", index, "][", i, ']', problem);
      texel[i] = static_cast<uint32_t>(bits);
    }
  }
  return {};
}

}  // namespace

std::string BufferFromJson(const Reflection& reflection, TypeIndex type, std::string_view json,
                           std::vector<uint8_t>& bytes) {
  const DefaultFloatEnvironment float_environment;
  Json value;
  if (std::string problem = api::ParseJson(json, value); !problem.empty()) return problem;
  if (reflection.types[type].size > kMostBytes) return "the buffer would take more than 1 GiB";
  bytes.assign(reflection.types[type].size, 0);
  // A runtime-sized array may end the buffer before the end of its struct, so it is parsed last.
  const std::vector<MemberLayout>& members = reflection.types[type].members;
  if (!members.empty() && value.kind == Json::Kind::kObject) {
    std::stable_partition(value.items.begin(), value.items.end(),
                          [&](const Json& item) { return item.key != members.back().name; });
  }
  const std::string problem =
      BufferParser(reflection, bytes).Parse(value, reflection.types[type], 0);
  return problem.empty() ? problem : "the value" + problem;
}

std::string TextureFromJson(const Resource& resource, std::string_view json,
                            BoundTexture& texture) {
  const DefaultFloatEnvironment float_environment;
  Json object;
  if (std::string problem = api::ParseJson(json, object); !problem.empty()) return problem;
  texture = {.binding = resource.binding};
  const Json* size = Member(object, "size");
  if (size == nullptr || size->kind != Json::Kind::kArray || size->items.empty() ||
      size->items.size() > 3) {
    return "a texture is an object whose \"size\" has 1 to 3 numbers";
  }
  double count = 1;
  for (size_t i = 0; i < size->items.size(); ++i) {
    const std::optional<int64_t> extent = IntegerIn(size->items[i], 1, UINT32_MAX);
    if (!extent) return "each size must be a positive whole number";
    count *= texture.size[i] = static_cast<uint32_t>(*extent);
  }
  for (const Json& item : object.items) {
    if (item.key == "size" || item.key == "texels") continue;
    if (item.key != "levels" && item.key != "samples")
      return Concat("a texture has no \"", item.key, '"');
    const std::optional<int64_t> value = IntegerIn(item, 1, 32);
    if (!value) return Concat('"', item.key, "\" must be from 1 to 32");
    (item.key == "levels" ? texture.levels : texture.samples) = static_cast<uint32_t>(*value);
  }
  if (const Json* texels = Member(object, "texels"))
    return ParseTexels(*texels, ToIr(resource.sample_type), texture);
  if (count * sizeof(Texel) > kMostBytes) return "the texture would take more than 1 GiB";
  texture.texels.resize(static_cast<size_t>(count));
  return {};
}

std::string BindingsToJson(const Reflection& reflection, std::span<const Resource> resources,
                           const Bindings& bindings) {
  const DefaultFloatEnvironment float_environment;
  std::string text = "{";
  for (const Resource& resource : resources) {
    text += text.size() == 1 ? "\n  " : ",\n  ";
    PrintLeaf(text, resource.name);
    text += ": ";
    PrintBinding(text, reflection, resource, bindings);
  }
  text += "\n}\n";
  return text;
}

std::string BindingToJson(const Reflection& reflection, const Resource& resource,
                          const Bindings& bindings) {
  const DefaultFloatEnvironment float_environment;
  std::string text;
  PrintBinding(text, reflection, resource, bindings);
  text += '\n';
  return text;
}

}  // namespace woad
