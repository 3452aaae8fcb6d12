// Entry point 'gather'
#include <metal_stdlib>
using namespace metal;

struct Data {
  atomic_uint count;
  array<uint, 4> words;
};

static uint integer_dot(uint4 a, uint4 b) {
  uint4 _1 = a * b;
  return _1.x + _1.y + _1.z + _1.w;
}

static uint dot_4xu8(uint a, uint b) {
  return integer_dot((uint4(a) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u), (uint4(b) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u));
}

[[max_total_threads_per_threadgroup(4)]]
kernel void gather(
    uint local_invocation_index [[thread_index_in_threadgroup]],
    device Data& data [[buffer(0)]],
    texture2d<uint, access::read_write> image [[texture(1)]]) {
  threadgroup Data tile;
  uint i = local_invocation_index;
  if (i < 1u) {
    atomic_store_explicit(&tile.count, 0u, memory_order_relaxed);
  }
  tile.words[i] = 0u;
  threadgroup_barrier(mem_flags::mem_threadgroup);
  uint _1 = tile.words[i];
  uint _2 = data.words[i];
  tile.words[i] = _1 + dot_4xu8(_2, atomic_fetch_add_explicit(&data.count, 1u, memory_order_relaxed));
  threadgroup_barrier(mem_flags::mem_threadgroup);
  uint most = simd_max(tile.words[3u - i]);
  image.write(image.read(uint2(int2(0))) + most, uint2(int2(0)));
  image.fence();
}

// Entry point 'shade'
#include <metal_stdlib>
using namespace metal;

struct Inputs {
  half2 color [[user(locn0)]];
};

struct Outputs {
  half2 frag_color [[color(0)]];
};

fragment Outputs shade(
    Inputs in [[stage_in]]) {
  Outputs out = {};
  if (in.color.x < 0.0h) {
    discard_fragment();
  }
  out.frag_color = saturate(in.color);
  return out;
}
