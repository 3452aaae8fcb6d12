RWByteAddressBuffer data : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint data_bytes;
  data.GetDimensions(data_bytes);
  uint last_of_rest = (data_bytes - 16u) / 4u - 1u;
  uint _1 = data.Load(0u);
  uint3 _2 = _1 < 2u ? uint3(4u, 0u, 0u) : uint3(6u, 0u, 0u);
  uint3 _3 = uint3(_2.x, _2.y + _1, _2.z);
  uint _4 = _3.y;
  uint _5 = _3.x;
  if (_5 == 2u) {
    data.Store(0u, 1u);
  } else if (_5 == 4u) {
    data.Store(min(_4, 1u) * 4u + 8u, 1u);
  } else if (_5 == 6u) {
    data.Store(min(_4, last_of_rest) * 4u + 16u, 1u);
  }
}
