RWByteAddressBuffer x : register(u0, space0);
cbuffer n_cbuffer : register(b1, space0) {
  uint n;
};

[numthreads(1, 1, 1)]
void main() {
  for (uint s = n; s > 0u; s >>= 1u) {
    x.Store(0u, asuint(asfloat(x.Load(0u)) + 1.0f));
  }
  for (uint s = 1u; s < 256u; s *= 2u) {
    x.Store(0u, asuint(asfloat(x.Load(0u)) + 2.0f));
  }
  for (float t = -1.0f; t <= 1.0f; t += 0.25f) {
    x.Store(0u, asuint(asfloat(x.Load(0u)) + t));
  }
}
