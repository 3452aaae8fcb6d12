#include <metal_stdlib>
using namespace metal;

struct Light {
  packed_float3 color;
  float power;
  char _padding2[4];
  float range;
  float3x3 axes;
};

struct Ray {
  float3 origin;
  float length_1;
};

static void halve(thread Light& v) {
  v.color = float3(v.color) * 0.5f;
}

static void store_Light(uint destination_index, Light value, device Light* lights, constant array<uint4, 1>& internal_values) {
  uint last_of_lights = internal_values[0].x / 80u - 1u;
  uint _1 = min(destination_index, last_of_lights);
  lights[_1].color = float3(value.color);
  lights[_1].power = value.power;
  lights[_1].range = value.range;
  float3x3 _2 = value.axes;
  *(device packed_float3*)&lights[_1].axes[0] = _2[0];
  *(device packed_float3*)&lights[_1].axes[1] = _2[1];
  *(device packed_float3*)&lights[_1].axes[2] = _2[2];
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    uint local_invocation_index [[thread_index_in_threadgroup]],
    device Light* lights [[buffer(0)]],
    device array<float3, 4>& points [[buffer(1)]],
    constant packed_float3& offset [[buffer(2)]],
    constant array<uint4, 1>& internal_values [[buffer(3)]]) {
  uint last_of_lights = internal_values[0].x / 80u - 1u;
  uint i = local_invocation_index;
  Light light = lights[0];
  halve(light);
  Ray ray = Ray{light.axes * float3(light.color), light.range};
  *(device packed_float3*)&points[1] = ray.origin + float3(offset);
  ((device float*)&points[2])[i] = ray.length_1;
  lights[min(1u, last_of_lights)].color = float3(lights[min(1u, last_of_lights)].color) + float3(offset);
  store_Light(2u, Light{float3(offset), 1.0f, {}, 2.0f, light.axes}, lights, internal_values);
}
