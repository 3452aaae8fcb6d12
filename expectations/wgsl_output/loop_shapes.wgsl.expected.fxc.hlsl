RWByteAddressBuffer values : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint values_bytes;
  values.GetDimensions(values_bytes);
  uint last_of_values = values_bytes / 4u - 1u;
  for (uint i = 0u; i < 4u; i++) {
    if (values.Load(min(i, last_of_values) * 4u) == 0u) {
      continue;
    }
    uint _1 = min(i, last_of_values);
    values.Store(_1 * 4u, values.Load(_1 * 4u) * 2u);
  }
  uint n = values.Load(min(4u, last_of_values) * 4u);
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
  values.Store(min(5u, last_of_values) * 4u, n);
}
