// Names what GL's linker matches across stages: blocks, their instances, uniforms and struct types.
// No two stages use one name for different things.
//
// A vertex shader's blocks and uniforms get the suffix `_vertex`, and those of the stages between
// it and the fragment shader get theirs. If the module has several stages, so do their instances
// and structs, unless the name is from the source and unique there. A fragment shader adds
// `_fragment` to any name that another stage could have.
#pragma once

#include <span>
#include <string_view>

#include "raise/context.h"
#include "text/names.h"

namespace woad::glsl {

// Types and globals with lower ids are the source's, and the rest were added by passes.
struct SourceBounds {
  explicit SourceBounds(const ir::Module& m) : types(m.types.size()), globals(m.globals().bound) {}

  uint32_t types;
  uint32_t globals;
};

class LinkedNames {
 public:
  LinkedNames(raise::Context& context, Stage stage, SourceBounds source, text::Namer& names);

  std::string_view Struct(ir::TypeId type);
  std::string_view Instance(ir::GlobalId buffer);
  // Call Instance first.
  std::string_view Block(ir::GlobalId buffer);
  std::string_view Uniform(ir::GlobalId texture);
  // The same in the shaders on both sides. Call it before anything else is named.
  std::string_view Varying(ir::GlobalId varying);

 private:
  bool OtherStageMayHave(std::string_view name, bool is_from_source) const;
  std::string_view WithStageSuffix(std::string_view name, std::string_view suffix = {}) const;
  std::string_view Interface(std::string_view name, std::string_view suffix);

  ir::Module& m_;
  const bool for_vulkan_;
  // None if the shader is linked to no other by names.
  const Stage stage_;
  const bool is_last_before_rasterizer_;
  const bool rename_all_;
  const SourceBounds source_;
  text::Namer& names_;
  // Null in that case too.
  const struct SourceNames* source_names_;
  // By global: a buffer's name without the stage suffix.
  std::span<std::string_view> buffer_names_;
};

}  // namespace woad::glsl
