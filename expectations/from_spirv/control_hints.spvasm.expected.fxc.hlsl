RWByteAddressBuffer Data_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  [unroll] for (int i = 0; i < 2; i++) {
    Data_1.Store(0u, asuint(asint(Data_1.Load(0u)) + i));
  }
  [branch] if (asint(Data_1.Load(0u)) > 0) {
    Data_1.Store(0u, 1u);
  }
}
