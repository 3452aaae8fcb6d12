#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer values_block {
  uint data[];
} values;

void main() {
  uint last_of_values = uint(values.data.length()) - 1u;
  for (uint i = 0u; i < 4u; i++) {
    if (values.data[min(i, last_of_values)] == 0u) {
      continue;
    }
    values.data[min(i, last_of_values)] *= 2u;
  }
  uint n = values.data[min(4u, last_of_values)];
  while (n > 1u && n < 1000u) {
    n /= 2u;
  }
  while (true) {
    bool done = n > 8u;
    n += 3u;
    if (done) {
      break;
    }
  }
  values.data[min(5u, last_of_values)] = n;
}
