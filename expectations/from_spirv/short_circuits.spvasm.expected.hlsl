RWByteAddressBuffer Data_1 : register(u0, space0);

bool bump() {
  uint _1 = Data_1.Load(0u);
  Data_1.Store(0u, _1 + 1u);
  return asint(_1) > 2;
}

[numthreads(1, 1, 1)]
void main() {
  if ((asint(Data_1.Load(0u)) > 0 && bump()) || bump()) {
    Data_1.Store(0u, 0u);
  }
}
