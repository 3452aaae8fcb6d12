#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct Light {
  float power;
  float range;
  vec3 color;
};

struct Light_padded {
  float power;
  uint pad;
  uint pad_1;
  float range;
  uvec4 pad_2[3];
  vec3 color;
  uint pad_3;
  uvec4 pad_4[3];
};

struct Light_padded_1 {
  float power;
  uint pad;
  uint pad_5;
  float range;
  uint pad_6[12];
  vec3 color;
  uint pad_7[13];
};

layout(binding = 0, std140) uniform sun_block {
  Light_padded data;
} sun;
layout(binding = 1, std430) buffer lights_block {
  Light_padded_1 data[];
} lights;

Light unpad(Light_padded padded) {
  return Light(padded.power, padded.range, padded.color);
}

void main() {
  uint last_of_lights = uint(lights.data.length()) - 1u;
  Light light = unpad(sun.data);
  light.range += lights.data[min(1u, last_of_lights)].range;
  Light _1 = light;
  lights.data[0].power = _1.power;
  lights.data[0].range = _1.range;
  lights.data[0].color = _1.color;
}
