#include "cli/run_resources.h"

#include <algorithm>

#include "cli/files.h"
#include "cli/run_png.h"
#include "cli/run_samplers.h"
#include "cli/settings.h"

namespace woad::cli {
namespace {

constexpr size_t kLargestFile = size_t{1} << 30;

// No resource has this group. The binding is an index into `EntryPoint::outputs`.
constexpr uint32_t kPictureGroup = UINT32_MAX;

bool IsSampler(const Resource& resource) {
  return resource.kind == ResourceKind::kSampler ||
         resource.kind == ResourceKind::kComparisonSampler;
}

std::string PlaceOf(const StageVariable& output) {
  if (output.location) return std::to_string(*output.location);
  return output.builtin == BuiltinValue::kFragDepth ? "frag_depth" : "sample_mask";
}

// Any other extension suggests another format, most likely an image.
bool MayHoldJson(const NamedFile& file) {
  const std::string extension = LowerCaseExtension(file.path);
  return extension.empty() || extension == ".json" || extension == ".txt";
}

}  // namespace

NamedFile::NamedFile(const std::string& text, const std::string& form) {
  const size_t equals = text.find('=');
  if (equals == text.npos || equals == 0) {
    throw WrongUsage("expected " + form + ", not '" + text + "'");
  }
  name = text.substr(0, equals);
  path = text.substr(equals + 1);
}

bool NamedFile::is_json() const { return LowerCaseExtension(path) == ".json"; }

bool NamedFile::is_png() const { return LowerCaseExtension(path) == ".png"; }

Resources::Resources(const Reflection& reflection, const EntryPoint& entry_point,
                     const RunOptions& options)
    : reflection_(reflection),
      entry_point_(entry_point),
      options_(options),
      resources_(entry_point.resources),
      json_sizes_(reflection.types.size()) {
  for (uint32_t i = 0; i < entry_point.outputs.size(); ++i) {
    const StageVariable& output = entry_point.outputs[i];
    const ScalarType scalar = reflection.types[output.type].scalar;
    resources_.push_back({.name = output.name.empty() ? PlaceOf(output) : output.name,
                          .binding = {kPictureGroup, i},
                          .kind = ResourceKind::kTexture,
                          .access = Access::kWrite,
                          .sample_type = scalar == ScalarType::kF16 ? ScalarType::kF32 : scalar});
  }
}

void Resources::Load(const NamedFile& file) {
  const std::string contents = ReadFile(file.path, kLargestFile);
  std::string problem;
  const auto fill = [&](TypeIndex type, std::vector<uint8_t>& bytes) {
    bytes.assign(contents.begin(), contents.end());
    if (!file.is_json()) return;
    problem = IsUtf16(contents) ? kSaveAsUtf8 : BufferFromJson(reflection_, type, contents, bytes);
  };
  if (entry_point_.immediate_data && entry_point_.immediate_data->name == file.name) {
    fill(entry_point_.immediate_data->type, bindings_.immediate_data);
  } else if (const Resource& resource = Find(file, Purpose::kLoad); IsBound(resource)) {
    throw WrongUsage("'" + file.name + "' is given twice");
  } else if (resource.is_buffer()) {
    fill(resource.type, bindings_.buffers.emplace_back(BoundBuffer{resource.binding}).bytes);
  } else if (file.is_png() || IsPng(contents)) {
    problem = TextureFromPng(resource, contents, bindings_.textures.emplace_back());
  } else {
    problem = TextureFromJson(resource, contents, bindings_.textures.emplace_back());
    if (!problem.empty() && !MayHoldJson(file)) {
      problem = "a texture is read only from PNG or JSON: " + problem;
    }
  }
  if (!problem.empty()) throw FileError(file.path + ": " + problem);
}

void Resources::AddSampler(const std::string& text) {
  const NamedFile named(text, "NAME=MODES");
  const Resource& resource = Find(named, Purpose::kSample);
  if (std::ranges::count(bindings_.samplers, resource.binding, &BoundSampler::binding) != 0)
    throw WrongUsage("'" + named.name + "' is given twice");
  bindings_.samplers.emplace_back(ParseSampler(named.path)).binding = resource.binding;
}

void Resources::ZeroMissingOutputs() {
  const uint64_t factor = 1 + (options_.find_races ? RunOptions::kRaceMemoryFactor : 0);
  std::optional<std::array<uint32_t, 2>> size = options_.size;
  if (!size && !bindings_.textures.empty())
    size = {bindings_.textures[0].size[0], bindings_.textures[0].size[1]};
  for (const Resource& resource : Outputs()) {
    if (IsBound(resource) || resource.binding.group == kPictureGroup) continue;
    if (!resource.is_buffer()) {
      if (!size || resource.dimension != TextureDim::k2D) continue;
      const auto [width, height] = *size;
      const uint64_t texels = std::min<uint64_t>(uint64_t{width} * height, UINT32_MAX);
      // Races are found by texel, as they are by word.
      CountMemory(texels * (sizeof(Texel) + 4 * (factor - 1)),
                  "the texture '" + resource.name + '\'');
      bindings_.textures.push_back(
          {resource.binding, {width, height, 1}, 1, 1, std::vector<Texel>(texels)});
      continue;
    }
    if (IsRuntimeSized(reflection_.types[resource.type])) continue;
    CountMemory(resource.min_binding_size * factor,
                "the buffer '" + resource.name + "' of " +
                    std::to_string(resource.min_binding_size) + " bytes" +
                    (options_.find_races ? ", with what finding its races takes," : ""));
    bindings_.buffers.push_back(
        {resource.binding, std::vector<uint8_t>(resource.min_binding_size)});
  }
}

void Resources::PlanSave(const NamedFile& file) {
  const Resource& resource = Find(file, Purpose::kSave);
  if (!resource.is_buffer() && !MayHoldJson(file) && !file.is_png()) {
    throw WrongUsage("a texture is saved only as PNG or JSON, not as '" +
                     LowerCaseExtension(file.path) + "'; give --save " + file.name +
                     "=FILE.png or " + file.name + "=FILE.json");
  }
  const BoundTexture* texture = TextureOf(resource);
  if (file.is_png() && (resource.is_buffer() || (texture != nullptr && texture->samples != 1)))
    throw WrongUsage("'" + file.name + "' is no texture of one sample, so it cannot be a PNG");
  if (file.is_json()) CountJson(resource);
}

void Resources::PlanPrinting() {
  for (const Resource& resource : Outputs()) CountJson(resource);
}

void Resources::TakePictures() {
  for (uint32_t i = 0; i < bindings_.pictures.size(); ++i)
    bindings_.textures.emplace_back(std::move(bindings_.pictures[i])).binding = {kPictureGroup, i};
}

std::string Resources::Saved(const NamedFile& file) const {
  const Resource& resource = Find(file, Purpose::kSave);
  if (file.is_png()) return TextureToPng(resource, *TextureOf(resource));
  if (const BoundBuffer* buffer = BufferOf(resource); buffer != nullptr && !file.is_json()) {
    return {buffer->bytes.begin(), buffer->bytes.end()};
  }
  return BindingToJson(reflection_, resource, bindings_);
}

std::string Resources::PrintedOutputs() const {
  return BindingsToJson(reflection_, Outputs(), bindings_);
}

const Resource& Resources::Find(const NamedFile& file, Purpose purpose) const {
  std::string names;
  for (const Resource& resource : resources_) {
    const auto [group, binding] = resource.binding;
    if (IsSampler(resource) != (purpose == Purpose::kSample)) continue;
    std::string number = std::to_string(group) + ',' + std::to_string(binding);
    if (group == kPictureGroup) {
      if (purpose != Purpose::kSave) continue;
      number = PlaceOf(entry_point_.outputs[binding]);
    }
    if (file.name == resource.name || file.name == number) return resource;
    names += (names.empty() ? "'" : ", '") + resource.name + '\'';
  }
  throw FileError("'" + entry_point_.name + "' uses no " +
                  (purpose == Purpose::kSample ? "sampler '" : "resource '") + file.name +
                  "'; it uses " + (names.empty() ? "none" : names));
}

std::vector<Resource> Resources::Outputs() const {
  std::vector<Resource> outputs = resources_;
  std::erase_if(outputs, [](const Resource& resource) {
    return resource.access != Access::kWrite && resource.access != Access::kReadWrite;
  });
  return outputs;
}

const BoundBuffer* Resources::BufferOf(const Resource& resource) const {
  const auto found = std::ranges::find(bindings_.buffers, resource.binding, &BoundBuffer::binding);
  return found == bindings_.buffers.end() ? nullptr : &*found;
}

const BoundTexture* Resources::TextureOf(const Resource& resource) const {
  const auto found =
      std::ranges::find(bindings_.textures, resource.binding, &BoundTexture::binding);
  return found == bindings_.textures.end() ? nullptr : &*found;
}

bool Resources::IsBound(const Resource& resource) const {
  return BufferOf(resource) != nullptr || TextureOf(resource) != nullptr;
}

bool Resources::IsRuntimeSized(const TypeLayout& type) const {
  if (!type.members.empty()) return IsRuntimeSized(reflection_.types[type.members.back().type]);
  return type.size == 0 || (type.kind == TypeLayout::Kind::kArray && type.count == 0);
}

// A lower bound, with one digit for each number. Member names and brackets can make it far larger
// than `bytes`.
uint64_t Resources::LeastJsonSize(TypeIndex index, uint64_t bytes) {
  if (json_sizes_[index] != 0) return json_sizes_[index];
  const TypeLayout& type = reflection_.types[index];
  uint64_t size = 1;
  if (type.kind == TypeLayout::Kind::kBuffer) {
    size += (type.size != 0 ? type.size : bytes) / 2;
  } else if (type.stride != 0) {
    const uint64_t count = type.count != 0 ? type.count : bytes / type.stride;
    size += count * (1 + LeastJsonSize(type.element, type.stride));
  }
  for (const MemberLayout& member : type.members) {
    const uint64_t rest = bytes - std::min<uint64_t>(member.offset, bytes);
    size += member.name.size() + sizeof(R"("":)") + LeastJsonSize(member.type, rest);
  }
  if (!IsRuntimeSized(type)) json_sizes_[index] = size;
  return size;
}

void Resources::CountJson(const Resource& resource) {
  if (const BoundBuffer* buffer = BufferOf(resource)) {
    CountMemory(LeastJsonSize(resource.type, buffer->bytes.size()),
                "the JSON of '" + resource.name + '\'');
  }
}

void Resources::CountMemory(uint64_t bytes, const std::string& what) {
  counted_bytes_ += bytes;
  if (counted_bytes_ <= options_.memory_limit) return;
  throw FileError(what + " passes the memory limit of " + std::to_string(options_.memory_limit) +
                  " bytes; --memory-limit " + std::to_string(counted_bytes_) + " allows it");
}

}  // namespace woad::cli
