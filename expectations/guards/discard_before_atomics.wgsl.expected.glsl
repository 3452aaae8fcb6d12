#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std430) buffer hits_block {
  uint data;
} hits;
layout(location = 0) in float in_x;
layout(location = 0) out float out_frag_color;
bool discarded = false;

void main() {
  if (in_x < 0.0) {
    discarded = true;
  }
  uint _1;
  if (!discarded) {
    _1 = atomicAdd(hits.data, 1u);
  } else {
    _1 = 0u;
  }
  out_frag_color = float(_1) + dFdx(in_x);
  if (discarded) {
    discard;
  }
}
