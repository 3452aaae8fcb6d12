RWByteAddressBuffer Words_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  Words_1.Store(4u, uint(clamp(asfloat(Words_1.Load(0u)), 0.0f, 4.294967e+09f)));
}
