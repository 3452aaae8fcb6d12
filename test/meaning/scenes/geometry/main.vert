#version 460
layout(set = 0, binding = 0) uniform Scene { vec4 tints[6]; };
layout(location = 0) out Vertex { vec3 tint; flat int number; } result;

void main() {
  const vec2 corners[6] = vec2[](vec2(-0.9, -0.9), vec2(-0.1, -0.8), vec2(-0.6, -0.1),
                                 vec2(0.1, -0.9), vec2(0.9, -0.7), vec2(0.4, -0.1));
  gl_Position = vec4(corners[gl_VertexIndex] + vec2(0, gl_InstanceIndex), 0.5, 1);
  result.tint = tints[gl_VertexIndex].rgb;
  result.number = gl_VertexIndex + 10 * gl_InstanceIndex;
}
