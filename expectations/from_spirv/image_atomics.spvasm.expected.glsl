#version 310 es
#extension GL_OES_shader_image_atomic : require
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

layout(binding = 0, r32ui) uniform highp uimage2D counts;

void main() {
  uvec3 global_invocation_id = gl_GlobalInvocationID;
  ivec2 at = ivec3(global_invocation_id).xy;
  uint _1;
  if (all(lessThan(uvec2(at), uvec2(imageSize(counts))))) {
    _1 = imageAtomicAdd(counts, at, 1u);
  } else {
    _1 = 0u;
  }
  uint old_value = 0u;
  uvec2 loop_budget = uvec2(4294967295u);
  while (true) {
    uvec2 _2 = loop_budget;
    bvec2 _3 = equal(_2, uvec2(0u));
    if (all(_3)) {
      break;
    }
    loop_budget = _2 - uvec2(1u, uint(_3.x));
    uint _4 = imageAtomicCompSwap(counts, ivec2(0), _1, 7u);
    atomic_compare_exchange_result_u32 _5 = atomic_compare_exchange_result_u32(_4, _4 == _1);
    uint _6 = _5.old_value;
    old_value = _6;
    if (_5.exchanged || _6 != _1) {
      break;
    }
  }
}
