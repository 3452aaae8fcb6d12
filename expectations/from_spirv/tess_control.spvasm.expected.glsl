#version 310 es
#extension GL_EXT_tessellation_shader : require
layout(vertices = 3) out;

layout(location = 0) in vec3 in_normal[];
layout(location = 0) out vec4 out_bent[];
layout(location = 1) patch out float out_tallest;
vec4 own_position = vec4(0.0);

void main() {
  uint _1 = min(uint(gl_InvocationID), 31u);
  float _2 = gl_in[_1].gl_Position.w;
  own_position = vec4(gl_in[_1].gl_Position.x, -gl_in[_1].gl_Position.y, (gl_in[_1].gl_Position.z + _2) * 0.5, _2);
  vec4 _3 = own_position;
  float _4 = _3.w;
  gl_out[gl_InvocationID].gl_Position = vec4(_3.x, -_3.y, 2.0 * _3.z - _4, _4);
  uint _5 = min(uint(gl_InvocationID), 31u);
  out_bent[gl_InvocationID].x = in_normal[_5].x;
  out_bent[gl_InvocationID].y = in_normal[_5].y;
  out_bent[gl_InvocationID].z = in_normal[_5].z;
  out_bent[gl_InvocationID].w = float(gl_PatchVerticesIn);
  barrier();
  gl_TessLevelOuter[min(uint(gl_InvocationID), 3u)] = out_bent[min(uint(2 - gl_InvocationID), 2u)].w;
  if (gl_InvocationID == 0) {
    out_tallest = out_bent[1].w;
    gl_TessLevelInner[0] = 4.0;
  }
}
