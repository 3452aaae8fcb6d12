#version 310 es

struct Light {
  float power;
  vec3 direction;
  mat3 turn;
  float range;
};

layout(binding = 0, std140) uniform lights_vertex_block {
  Light data[2];
} lights;
layout(binding = 1, std140) uniform sprite_vertex_block {
  uvec4 turn[1];
  uvec4 corners[2];
} sprite;

void main() {
  uint corner = uint(gl_VertexID);
  Light light = lights.data[corner & 1u];
  uint _1 = (corner & 3u) * 8u;
  uint _2 = _1 + 4u;
  vec2 at = mat2(uintBitsToFloat(sprite.turn[0].xy), uintBitsToFloat(sprite.turn[0].zw)) * vec2(uintBitsToFloat(sprite.corners[_1 >> 4u][(_1 >> 2u) & 3u]), uintBitsToFloat(sprite.corners[_2 >> 4u][(_2 >> 2u) & 3u]));
  vec4 _3 = vec4(light.turn * vec3(at, light.range) + light.direction, light.power);
  float _4 = _3.w;
  gl_Position = vec4(_3.x, -_3.y, 2.0 * _3.z - _4, _4);
}
