#version 310 es
precision highp float;
precision highp int;

layout(binding = 2, std430) buffer shaded_block {
  uint data;
} shaded;
layout(binding = 0) uniform highp sampler2D image_filtering;
layout(location = 0) in vec2 in_uv;
layout(location = 0) out vec4 out_frag_color;
bool discarded = false;

void main() {
  if (in_uv.x < 0.0) {
    discarded = true;
  }
  uint _1;
  if (!discarded) {
    _1 = atomicAdd(shaded.data, 1u);
  } else {
    _1 = 0u;
  }
  out_frag_color = texture(image_filtering, in_uv);
  if (discarded) {
    discard;
  }
}
