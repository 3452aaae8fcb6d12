// Declares structs so that MSL puts each member where the IR has it. The two agree on every size
// and alignment but that of a vector of three, which in MSL is as large as one of four.
//
//   struct Light {                    struct Light {
//     color: vec3f,                     packed_float3 color;
//     @size(8) power: f32,      =>      float power;
//     range: f32,                       char padding[4];
//   }                                   float range;
//                                       char padding_1[8];
//                                     };
//
// Structs in buffers are packed and padded, those in workgroup memory only packed, and the rest
// left alone.
#pragma once

#include <span>

#include "ir/usage.h"

namespace woad::msl {

inline bool IsNumericVec3(const ir::Type& type) {
  return type.Is(ir::TypeKind::kVector) && type.width == 3 && type.scalar != ir::Scalar::kBool;
}

inline bool IsRuntimeArray(const ir::Type& type) {
  return type.Is(ir::TypeKind::kArray) && type.count == 0;
}

// Whether a variable of this type is named by a reference, and not by a handle or a pointer.
inline bool IsReference(const ir::Type& type) {
  return !type.IsHandle() && !IsRuntimeArray(type) && !type.Is(ir::TypeKind::kBindingArray);
}

// Whether a pointer into a buffer or workgroup memory points to a packed vector.
bool PointsToPackedVector(const ir::Module& m, ir::Value pointer);

class Layout {
 public:
  Layout(ir::Module& m, const ir::Usage& usage);

  bool IsPacked(ir::TypeId type, uint32_t member) const;
  // Whether an `access`, a global or a parameter names a packed vector.
  bool IsPacked(ir::Value value) const;
  // The bytes to declare before a member, or after the last if `member` is the count.
  uint32_t PaddingBefore(ir::TypeId type, uint32_t member) const {
    const std::span<uint32_t> padding = structs_[type.index].padding;
    return padding.empty() ? 0 : padding[member];
  }

 private:
  struct Struct {
    bool packs = false;
    // In MSL, once it is padded.
    uint32_t align = 0;
    std::span<uint32_t> padding;
  };

  void Pack(ir::TypeId type);
  // Returns the alignment in MSL.
  uint32_t Pad(ir::TypeId type);

  ir::Module& m_;
  std::span<Struct> structs_;
};

}  // namespace woad::msl
