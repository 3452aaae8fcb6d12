RWByteAddressBuffer items : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint items_bytes;
  items.GetDimensions(items_bytes);
  uint last_of_items = items_bytes / 4u - 1u;
  items.Store(min(uint(asint(items.Load(0u))), last_of_items) * 4u, items.Load(min(3u, last_of_items) * 4u));
}
