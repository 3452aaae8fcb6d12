// Names what a linker sees: blocks, their instances, uniforms and struct types. A vertex and a
// fragment shader never give two things one name.
//
// A vertex shader's blocks and uniforms end in `_vertex`. If the module has both stages, so do its
// instances and structs, but for those that have a name of the source's which nothing else has. A
// fragment shader adds `_fragment` to a name that a vertex shader could have.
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
  // After Instance.
  std::string_view Block(ir::GlobalId buffer);
  std::string_view Uniform(ir::GlobalId texture);

 private:
  bool OtherStageMayHave(std::string_view name, bool is_from_source) const;
  std::string_view Marked(std::string_view name, std::string_view suffix = {}) const;
  std::string_view Interface(std::string_view name, std::string_view suffix);

  ir::Module& m_;
  const Stage stage_;
  const bool rename_all_;
  const SourceBounds source_;
  text::Namer& names_;
  // Null for a compute shader.
  const struct SourceNames* source_names_;
  // By global: a buffer's name without a stage's mark.
  std::span<std::string_view> buffer_names_;
};

}  // namespace woad::glsl
