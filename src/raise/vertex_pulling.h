// Reads vertex inputs from storage buffers of u32, as `PipelineOptions::vertex_pulling` lays them
// out. The reads get their bounds checks later, like any others.
//
//   @location(0) %uv: vec2<f32>        With "unorm16x2" at offset 4, and a stride of 12:
//                                        %word = vertex_buffer[vertex_index * 3 + 1]
//                                        %uv = vec2(f32(%word & 65535), f32(%word >> 16)) / 65535
#pragma once

#include <span>
#include <string_view>

#include "raise/context.h"
#include "raise/stage_variables.h"

namespace woad::raise {

class VertexPulling {
 public:
  // Reports what is wrong with the option.
  explicit VertexPulling(Context& context) : context_(context) {
    if (!context.options.pipeline.vertex_pulling.empty()) Prepare();
  }

  bool Supplies(uint32_t location) const { return Find(location) != nullptr; }
  ir::Value Read(ir::Builder& b, StageVariables& variables, std::string_view name, ir::TypeId type,
                 uint32_t location);

  struct Attribute;

 private:
  void Prepare();
  const Attribute* Find(uint32_t location) const;
  ir::Value Buffer(uint32_t index);

  Context& context_;
  // Sorted by location.
  Attribute* attributes_ = nullptr;
  size_t attribute_count_ = 0;
  std::span<ir::Value> buffers_;
};

}  // namespace woad::raise
