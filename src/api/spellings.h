// How JSON output spells the public enumerations that WGSL has no words for.
#pragma once

#include <string_view>

#include "api/scalar_types.h"
#include "woad/reflection.h"

namespace woad::api {

// clang-format off
constexpr std::string_view JsonName(Severity severity) {
  switch (severity) {
    case Severity::kError: return "error";
    case Severity::kWarning: return "warning";
    case Severity::kInfo: return "info";
  }
  return {};
}

constexpr std::string_view JsonName(ScalarType scalar) { return InfoOf(api::ToIr(scalar)).spelling; }

constexpr std::string_view JsonName(TypeLayout::Kind kind) {
  switch (kind) {
    case TypeLayout::Kind::kScalar: return "scalar";
    case TypeLayout::Kind::kVector: return "vector";
    case TypeLayout::Kind::kMatrix: return "matrix";
    case TypeLayout::Kind::kArray: return "array";
    case TypeLayout::Kind::kStruct: return "struct";
    case TypeLayout::Kind::kAtomic: return "atomic";
    case TypeLayout::Kind::kBuffer: return "buffer";
  }
  return {};
}

constexpr std::string_view JsonName(ResourceKind kind) {
  switch (kind) {
    case ResourceKind::kUniformBuffer: return "uniform_buffer";
    case ResourceKind::kStorageBuffer: return "storage_buffer";
    case ResourceKind::kSampler: return "sampler";
    case ResourceKind::kComparisonSampler: return "comparison_sampler";
    case ResourceKind::kTexture: return "texture";
    case ResourceKind::kAccelerationStructure: return "acceleration_structure";
  }
  return {};
}

constexpr std::string_view JsonName(TextureKind kind) {
  switch (kind) {
    case TextureKind::kSampled: return "sampled";
    case TextureKind::kMultisampled: return "multisampled";
    case TextureKind::kDepth: return "depth";
    case TextureKind::kDepthMultisampled: return "depth_multisampled";
    case TextureKind::kStorage: return "storage";
    case TextureKind::kExternal: return "external";
    case TextureKind::kStorageMultisampled: return "storage_multisampled";
  }
  return {};
}

constexpr std::string_view JsonName(BindingRole role) {
  switch (role) {
    case BindingRole::kResource: return "resource";
    case BindingRole::kImmediateData: return "immediate_data";
    case BindingRole::kInternalValues: return "internal_values";
    case BindingRole::kSecondPlane: return "second_plane";
    case BindingRole::kPlaneParameters: return "plane_parameters";
    case BindingRole::kVertexBuffer: return "vertex_buffer";
  }
  return {};
}

constexpr std::string_view JsonName(InternalValue::Kind kind) {
  switch (kind) {
    case InternalValue::Kind::kNumWorkgroups: return "num_workgroups";
    case InternalValue::Kind::kFirstVertex: return "first_vertex";
    case InternalValue::Kind::kFirstInstance: return "first_instance";
    case InternalValue::Kind::kMinDepth: return "min_depth";
    case InternalValue::Kind::kMaxDepth: return "max_depth";
    case InternalValue::Kind::kBufferBytes: return "buffer_bytes";
    case InternalValue::Kind::kTextureLevels: return "texture_levels";
    case InternalValue::Kind::kTextureSamples: return "texture_samples";
    case InternalValue::Kind::kBufferOffset: return "buffer_offset";
    case InternalValue::Kind::kDrawIndex: return "draw_index";
    case InternalValue::Kind::kViewIndex: return "view_index";
    case InternalValue::Kind::kSampleCount: return "sample_count";
    case InternalValue::Kind::kTextureSize: return "texture_size";
    case InternalValue::Kind::kMinLevel: return "min_level";
    case InternalValue::Kind::kMaxLevel: return "max_level";
    case InternalValue::Kind::kSamplerModes: return "sampler_modes";
  }
  return {};
}

constexpr std::string_view JsonName(BindingForm form) {
  switch (form) {
    case BindingForm::kAsDeclared: return "as_declared";
    case BindingForm::kTexture2D: return "texture_2d";
    case BindingForm::kTexture2DArray: return "texture_2d_array";
    case BindingForm::kTexelRows: return "texel_rows";
    case BindingForm::kStorageBuffer: return "storage_buffer";
    case BindingForm::kWords: return "words";
  }
  return {};
}
// clang-format on

}  // namespace woad::api
