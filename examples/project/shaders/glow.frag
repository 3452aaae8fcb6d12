#version 450
#include "falloff.glsl"

layout(binding = 0) uniform Glow {
  vec2 centre;
  float reach;
} glow;

layout(location = 0) in vec2 place;
layout(location = 0) out vec4 color;

void main() {
  color = vec4(vec3(falloff(distance(place, glow.centre), glow.reach)), 1.0);
#if FOG
  color.rgb *= 0.5;
#endif
}
