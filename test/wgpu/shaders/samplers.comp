#version 450
layout(local_size_x = 16) in;

layout(set = 0, binding = 0) uniform sampler2D combined;
layout(set = 0, binding = 1) uniform texture2D separate;
layout(set = 1, binding = 0) uniform sampler nearest;
layout(std430, set = 0, binding = 2) writeonly buffer Results { uvec4 results[]; };

uint look_up(sampler2D image, vec2 uv) { return packUnorm4x8(textureLod(image, uv, 0.0)); }

void main() {
  uint i = gl_GlobalInvocationID.x;
  ivec2 texel = ivec2(i % 4u, i / 4u);
  vec2 uv = (vec2(texel) + 0.5) / vec2(textureSize(combined, 0));
  results[i] = uvec4(look_up(combined, uv + 1.25),
                     packUnorm4x8(textureLod(sampler2D(separate, nearest), uv.yx, 0.0)),
                     packUnorm4x8(texelFetch(combined, texel, 0)),
                     packUnorm4x8(textureGather(combined, uv + 0.125, 1)));
}
