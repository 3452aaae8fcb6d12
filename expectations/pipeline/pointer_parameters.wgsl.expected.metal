#include <metal_stdlib>
using namespace metal;

struct Frame {
  float4 gravity;
  float2x2 turn;
};

struct Particle {
  float3 position;
  float3 velocity;
};

static void fall(uint particle_index, uint particle_index_1, constant Frame& frame, threadgroup array<array<Particle, 4>, 32>& tile) {
  tile[particle_index][particle_index_1].velocity += float3(frame.turn * frame.gravity.xy, 0.0f);
}

[[max_total_threads_per_threadgroup(32)]]
kernel void main_1(
    uint local_invocation_index [[thread_index_in_threadgroup]],
    uint3 global_invocation_id [[thread_position_in_grid]],
    uint3 num_workgroups [[threadgroups_per_grid]],
    constant Frame& frame [[buffer(0)]],
    device Particle* particles [[buffer(1)]],
    constant array<uint4, 1>& internal_values [[buffer(2)]]) {
  threadgroup array<array<Particle, 4>, 32> tile;
  uint last_of_particles = internal_values[0].x / 32u - 1u;
  uint lane = local_invocation_index;
  uint index = (global_invocation_id.z * num_workgroups.y + global_invocation_id.y) * (num_workgroups.x * 32u) + global_invocation_id.x;
  for (uint i = 0u; i < 128u; i += 32u) {
    uint _1 = i + lane;
    tile[_1 / 4u][_1 % 4u] = Particle{};
  }
  threadgroup_barrier(mem_flags::mem_threadgroup);
  fall(lane, 0u, frame, tile);
  fall(lane, 3u, frame, tile);
  uint _2 = min(index, last_of_particles);
  Particle _3 = tile[lane][index % 4u];
  *(device packed_float3*)&particles[_2].position = _3.position;
  *(device packed_float3*)&particles[_2].velocity = _3.velocity;
}
