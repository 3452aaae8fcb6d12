WARNED
high_binding.wgsl:1:38: warning: 'tint' is at uniform buffer binding 100, but OpenGL ES 3.1 guarantees only 0 to 35; --glsl-pack-bindings numbers them with no gaps
    1 | @group(0) @binding(100) var<uniform> tint: vec4f;
      |                                      ^^^^

#version 310 es
precision highp float;
precision highp int;

layout(binding = 100, std140) uniform tint_block {
  vec4 data;
} tint;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = tint.data;
}
