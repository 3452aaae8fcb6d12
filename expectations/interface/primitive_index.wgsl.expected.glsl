#version 310 es
#extension GL_EXT_geometry_shader : require
precision highp float;
precision highp int;

layout(location = 0) out uint out_frag_color;

void main() {
  bool front = gl_FrontFacing;
  uint primitive = uint(gl_PrimitiveID);
  out_frag_color = primitive + uint(front);
}
