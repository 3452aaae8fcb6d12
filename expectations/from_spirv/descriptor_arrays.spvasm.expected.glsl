WARNED
descriptor_arrays.spvasm: warning: 'lights' is at storage buffer binding 5, but OpenGL ES 3.1 guarantees only 0 to 3; --glsl-pack-bindings numbers them with no gaps

#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform Draw_1_block {
  int map;
  int light;
} Draw_1;
layout(binding = 4, std430) readonly buffer lights_block {
  vec4 colors[];
} lights[2];
layout(binding = 0) uniform highp sampler2D maps_maps_sampler[3];
layout(location = 0) out vec4 out_color;
vec4 color = vec4(0.0);

vec4 center(int index, int index_1) {
  vec4 chosen = vec4(0.0);
  switch (index) {
    case 0: {
      chosen = textureLod(maps_maps_sampler[0], vec2(0.5), 0.0);
      break;
    }
    case 1: {
      chosen = textureLod(maps_maps_sampler[1], vec2(0.5), 0.0);
      break;
    }
    default: {
      chosen = textureLod(maps_maps_sampler[2], vec2(0.5), 0.0);
      break;
    }
  }
  return chosen;
}

void main() {
  int _1 = Draw_1.map;
  int _2 = Draw_1.map;
  vec4 chosen = vec4(0.0);
  switch (Draw_1.light) {
    case 0: {
      chosen = lights[0].colors[min(uint(_2), uint(lights[0].colors.length()) - 1u)];
      break;
    }
    default: {
      chosen = lights[1].colors[min(uint(_2), uint(lights[1].colors.length()) - 1u)];
      break;
    }
  }
  color = center(_1, _1) * chosen;
  out_color = color;
}
