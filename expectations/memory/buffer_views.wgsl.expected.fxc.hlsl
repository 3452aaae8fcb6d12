RWByteAddressBuffer bytes : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint bytes_bytes;
  bytes.GetDimensions(bytes_bytes);
  uint last_of_bytes = bytes_bytes / 4u - 1u;
  uint bytes_bytes_1;
  bytes.GetDimensions(bytes_bytes_1);
  uint _1 = bytes_bytes_1 / 4u * 4u;
  uint _2 = _1 - min(_1, 16u);
  uint _3 = 4u + (bytes.Load(min(4u, last_of_bytes) * 4u) * 8u + 24u);
  uint bytes_bytes_2;
  bytes.GetDimensions(bytes_bytes_2);
  uint _4 = asuint(float(bytes_bytes_2 / 4u * 4u + (_2 - min(_2, 8u)) / 8u));
  bytes.Store(min(_3 >> 2u, last_of_bytes) * 4u, max(_4, _4));
}
