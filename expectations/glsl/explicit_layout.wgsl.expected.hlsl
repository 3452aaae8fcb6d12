struct Light {
  float power;
  uint _0_pad, _1_pad;
  float range;
  uint _2_pad, _3_pad, _4_pad, _5_pad, _6_pad, _7_pad, _8_pad, _9_pad, _10_pad, _11_pad, _12_pad, _13_pad;
  float3 color;
};

cbuffer sun_cbuffer : register(b0, space0) {
  Light sun;
};
RWByteAddressBuffer lights : register(u1, space0);

[numthreads(1, 1, 1)]
void main() {
  uint lights_bytes;
  lights.GetDimensions(lights_bytes);
  uint last_of_lights = lights_bytes / 128u - 1u;
  Light light = sun;
  light.range += asfloat(lights.Load(min(1u, last_of_lights) * 128u + 12u));
  Light _1 = light;
  lights.Store(0u, asuint(_1.power));
  lights.Store(12u, asuint(_1.range));
  lights.Store3(64u, asuint(_1.color));
}
