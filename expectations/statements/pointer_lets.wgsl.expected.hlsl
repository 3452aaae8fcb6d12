RWByteAddressBuffer rows : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint i = rows.Load(0u);
  uint _1 = min(i, 3u);
  i = 0u;
  rows.Store(_1 * 16u + 4u, rows.Load(_1 * 16u + 8u) + i);
}
