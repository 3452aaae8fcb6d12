#version 310 es
#extension GL_EXT_tessellation_shader : require
#extension GL_EXT_clip_cull_distance : require
layout(triangles) in;
layout(fractional_odd_spacing) in;
layout(ccw) in;

layout(location = 0) in vec4 in_height[];
layout(location = 1) patch in float in_tallest;
layout(location = 0) out vec3 out_normal;
out float gl_ClipDistance[1];
vec4 own_position = vec4(0.0);

void main() {
  float _1 = gl_in[0].gl_Position.w;
  float _2 = gl_in[1].gl_Position.w;
  own_position = vec4(gl_in[0].gl_Position.x, -gl_in[0].gl_Position.y, (gl_in[0].gl_Position.z + _1) * 0.5, _1) * gl_TessCoord.x + vec4(gl_in[1].gl_Position.x, -gl_in[1].gl_Position.y, (gl_in[1].gl_Position.z + _2) * 0.5, _2) * gl_TessCoord.y;
  vec4 _3 = own_position;
  float _4 = _3.w;
  gl_Position = vec4(_3.x, -_3.y, 2.0 * _3.z - _4, _4);
  gl_ClipDistance[0] = in_tallest - in_height[2].w;
  out_normal = in_height[0].xyz * gl_TessLevelInner[0];
}
