RWByteAddressBuffer items : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint _1 = items.Load(0u);
  items.Store(_1 * 4u, items.Load(_1 * 4u) / max(items.Load(4u), 1u));
}
