#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer data_block {
  uint count;
  uvec2 pair;
  uint rest[];
} data;

void main() {
  uint last_of_rest = uint(data.rest.length()) - 1u;
  uint _1 = data.count;
  uvec3 _2 = _1 < 2u ? uvec3(4u, 0u, 0u) : uvec3(6u, 0u, 0u);
  uvec3 _3 = uvec3(_2.x, _2.y + _1, _2.z);
  uint _4 = _3.y;
  switch (_3.x) {
    case 2u: {
      data.count = 1u;
      break;
    }
    case 4u: {
      data.pair[min(_4, 1u)] = 1u;
      break;
    }
    case 6u: {
      data.rest[min(_4, last_of_rest)] = 1u;
      break;
    }
    default: {
      break;
    }
  }
}
