// Storage buffers are read and written by byte offset, and so are the uniform buffers whose layout
// HLSL cannot declare. Arrays and structs go through one helper function for each buffer and type,
// part by part, which leaves their padding alone.
//
//   %p = access %points, %i          %o = multiply %i, 16u
//   %v = load %p               =>    %w = intrinsic Load3 %points, %o
//                                    %v = bitcast vec3<f32> %w
#pragma once

#include <span>

#include "hlsl/raise/buffer_address.h"
#include "raise/helper_functions.h"

namespace woad::hlsl {

class BufferAccess {
 public:
  explicit BufferAccess(ir::Module& m);

  // Whether `value` is a pointer that these rules do away with. The caller removes its accesses.
  bool Covers(ir::Value value) const {
    const ir::AddressSpace space = m_.TypeOf(value).space;
    return space == ir::AddressSpace::kStorage ||
           (space == ir::AddressSpace::kUniform && has_rows_ && IsInRows(value));
  }

  // Each takes the instruction of its name, on such a pointer, and returns what replaces it.
  ir::Value Load(ir::Builder& b, ir::Value load);
  ir::Value Store(ir::Builder& b, ir::Value store);
  ir::Value ArrayLength(ir::Builder& b, ir::Value call);

  // Puts the lengths that were asked for at the start of the function that has just been walked.
  void FinishFunction(ir::FunctionId function);
  // Gives the uniform buffers that became rows their new types.
  void FinishModule();

 private:
  struct Buffer {
    // See cbuffer_rows.h.
    bool is_rows = false;
    // That of the buffer's runtime-sized array, if `prologue` computes it.
    ir::Value length;
    ir::BlockId prologue;
  };

  bool IsInRows(ir::Value pointer) const;
  ir::Value LoadAt(ir::Builder& b, const BufferAddress& address, ir::TypeId type);
  ir::Value LoadAggregate(ir::Builder& b, const BufferAddress& address, ir::TypeId type);
  ir::Value LoadParts(ir::Builder& b, const BufferAddress& address, ir::TypeId type);
  void StoreAt(ir::Builder& b, const BufferAddress& address, ir::Value value);
  void StoreParts(ir::Builder& b, const BufferAddress& address, ir::Value value);
  std::string_view HelperName(std::string_view verb, ir::Value buffer, ir::TypeId type);

  ir::Module& m_;
  raise::HelperCache helpers_;
  std::span<Buffer> buffers_;
  ir::BlockId prologue_;
  bool has_rows_ = false;
};

}  // namespace woad::hlsl
