#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer floats_block {
  float data[5];
} floats;
layout(binding = 1, std430) buffer ints_block {
  ivec2 data;
} ints;

void main() {
  floats.data = float[5](0.1, -0.0, 3.4028234663852886e+38, 1e-45, 1.6777216e+07);
  ints.data = ivec2((-2147483647 - 1), 2147483647);
}
