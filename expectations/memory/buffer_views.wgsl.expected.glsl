#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer bytes_block {
  uint data[];
} bytes;

void main() {
  uint last_of_bytes = uint(bytes.data.length()) - 1u;
  uint _1 = uint(bytes.data.length()) * 4u;
  uint _2 = _1 - min(_1, 16u);
  bytes.data[min((4u + (bytes.data[min(4u, last_of_bytes)] * 8u + 24u)) >> 2u, last_of_bytes)] = floatBitsToUint(float(uint(bytes.data.length()) * 4u + (_2 - min(_2, 8u)) / 8u));
}
