#version 450
// Uniform barriers that FXC cannot see to be so, and views of one binding.
layout(local_size_x = 8) in;
layout(binding = 0) buffer Work { uvec2 rounds; float items[]; };
layout(binding = 1) uniform Floats { vec4 scale; };
layout(binding = 1) uniform Words { uvec4 words[3]; };
layout(binding = 2) uniform sampler2DShadow compared;
layout(binding = 2) uniform sampler2D plain;
layout(binding = 3, r32f) uniform readonly image2D source;
layout(binding = 3, r32f) uniform writeonly image2D target;
shared float ring[8];
shared bool done;

void main() {
  uint i = gl_LocalInvocationIndex;
  if (gl_GlobalInvocationID.y > words[2].x) return;
  for (uint k = 0; k < rounds.y; k++) {
    ring[i] = items[i] * scale.x + textureLod(compared, vec3(k), 0) + textureLod(plain, vec2(k), 0).x;
    if (i == 0) done = items[0] > 1;
    barrier();
    if (done) break;
    if (i == 1) done = false;
    items[i] = ring[7 - i];
    barrier();
  }
  imageStore(target, ivec2(i), imageLoad(source, ivec2(i, 9)));
}
