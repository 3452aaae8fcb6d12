WARNED
descriptor_array_of_rows.spvasm: warning: 'Result' is at storage buffer binding 4, but OpenGL ES 3.1 guarantees only 0 to 3; --glsl-pack-bindings numbers them with no gaps

#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct Tap {
  float weights[3];
};

struct Tap_1 {
  float weights[3];
};

layout(binding = 0, std140) uniform kernels_block {
  vec4 scale;
  uvec4 tap[1];
} kernels[2];
layout(binding = 4, std430) buffer Result_1_block {
  int which;
  float sum;
} Result_1;

float[3] load_elements(uint row) {
  float elements[3];
  for (uint i = 0u; i < 3u; i++) {
    uint _1 = i;
    uint _2 = _1 * 4u;
    elements[_1] = uintBitsToFloat(kernels[0].tap[row + (_2 >> 4u)][(_2 >> 2u) & 3u]);
  }
  return elements;
}

Tap load_Tap(uint row) {
  return Tap(load_elements(row));
}

float[3] load_elements_1(uint row) {
  float elements[3];
  for (uint i = 0u; i < 3u; i++) {
    uint _1 = i;
    uint _2 = _1 * 4u;
    elements[_1] = uintBitsToFloat(kernels[1].tap[row + (_2 >> 4u)][(_2 >> 2u) & 3u]);
  }
  return elements;
}

Tap load_Tap_1(uint row) {
  return Tap(load_elements_1(row));
}

void main() {
  Tap chosen = Tap(float[3](0.0, 0.0, 0.0));
  switch (Result_1.which) {
    case 0: {
      chosen = load_Tap(0u);
      break;
    }
    default: {
      chosen = load_Tap_1(0u);
      break;
    }
  }
  float _1[3] = chosen.weights;
  Tap_1 tap = Tap_1(float[3](0.0, 0.0, 0.0));
  tap.weights[0] = _1[0];
  tap.weights[1] = _1[1];
  tap.weights[2] = _1[2];
  float _2 = tap.weights[1];
  float chosen_1 = 0.0;
  switch (Result_1.which) {
    case 0: {
      chosen_1 = kernels[0].scale.x;
      break;
    }
    default: {
      chosen_1 = kernels[1].scale.x;
      break;
    }
  }
  float _3 = _2 * chosen_1;
  int _4 = Result_1.which;
  int _5 = 1;
  float chosen_2 = 0.0;
  switch (_5) {
    case 0: {
      uint _6 = min(uint(_4), 2u) * 4u;
      chosen_2 = uintBitsToFloat(kernels[0].tap[_6 >> 4u][(_6 >> 2u) & 3u]);
      break;
    }
    default: {
      uint _7 = min(uint(_4), 2u) * 4u;
      chosen_2 = uintBitsToFloat(kernels[1].tap[_7 >> 4u][(_7 >> 2u) & 3u]);
      break;
    }
  }
  Result_1.sum = _3 + chosen_2;
}
