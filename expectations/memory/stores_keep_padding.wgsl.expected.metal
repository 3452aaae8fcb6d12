#include <metal_stdlib>
using namespace metal;

struct Particle {
  float mass;
  float3 position;
};

static void store_elements(array<Particle, 3> value, device array<Particle, 3>& particles) {
  array<Particle, 3> elements = value;
  for (uint i = 0u; i < 3u; i++) {
    uint _1 = i;
    Particle _2 = elements[_1];
    particles[_1].mass = _2.mass;
    *(device packed_float3*)&particles[_1].position = _2.position;
  }
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device array<Particle, 3>& particles [[buffer(0)]]) {
  store_elements(array<Particle, 3>{}, particles);
}
