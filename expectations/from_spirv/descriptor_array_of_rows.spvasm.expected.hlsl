typedef float Array[3];

struct Tap {
  float weights[3];
};

struct Tap_1 {
  float weights[3];
};

struct kernels_block {
  uint4 value[2];
};
ConstantBuffer<kernels_block> kernels[2] : register(b0, space0);
RWByteAddressBuffer Result_1 : register(u4, space0);

Array load_elements(uint row, uint element) {
  float elements[3];
  for (uint i = 0u; i < 3u; i++) {
    uint _1 = i;
    uint _2 = _1 * 4u;
    elements[_1] = asfloat(kernels[element].value[row + (_2 >> 4u)][(_2 >> 2u) & 3u]);
  }
  return elements;
}

Tap load_Tap(uint row, uint element) {
  Tap _1 = {load_elements(row, element)};
  return _1;
}

[numthreads(1, 1, 1)]
void main() {
  float _1[3] = load_Tap(1u, min(uint(asint(Result_1.Load(0u))), 1u)).weights;
  Tap_1 tap = (Tap_1)0;
  tap.weights[0] = _1[0];
  tap.weights[1] = _1[1];
  tap.weights[2] = _1[2];
  int _2 = 1;
  uint _3 = min(uint(asint(Result_1.Load(0u))), 2u) * 4u + 16u;
  Result_1.Store(4u, asuint(tap.weights[1] * asfloat(kernels[min(uint(asint(Result_1.Load(0u))), 1u)].value[0].x) + asfloat(kernels[_2].value[_3 >> 4u][(_3 >> 2u) & 3u])));
}
