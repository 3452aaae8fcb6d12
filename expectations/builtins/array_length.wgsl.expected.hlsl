ByteAddressBuffer list : register(t0, space0);
RWByteAddressBuffer count : register(u1, space0);

[numthreads(1, 1, 1)]
void main() {
  uint list_bytes;
  list.GetDimensions(list_bytes);
  count.Store(0u, (list_bytes - 16u) / 16u);
}
