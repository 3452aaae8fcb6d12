#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
// Walks a list through device addresses, and picks descriptors by what it finds.
layout(local_size_x = 4) in;
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { Node next; mat2x3 turn; uint keys[]; };
layout(push_constant) uniform Roots { Node first; };
layout(set = 0, binding = 0, std430) buffer Sums { vec4 sums[]; } outputs[3];
layout(set = 0, binding = 1) uniform sampler2D maps[];

void main() {
  uint i = 8 * gl_GlobalInvocationID.y + gl_GlobalInvocationID.x;
  Node node = first;
  vec3 sum = vec3(0);
  for (int step = 0; step < 2; ++step, node = node.next) {
    vec2 texel = textureLod(maps[nonuniformEXT(node.keys[i] % 5)], vec2(i / 16.0), 1).xy;
    sum += node.turn * texel;
  }
  outputs[nonuniformEXT(i % 3)].sums[i] = vec4(sum, outputs[nonuniformEXT(i % 2)].sums.length());
  first.keys[32 + i] = node.keys[i] + i;
}
