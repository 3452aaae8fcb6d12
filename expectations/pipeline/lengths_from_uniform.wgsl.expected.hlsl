RWByteAddressBuffer items : register(u0, space0);
cbuffer internal_values_cbuffer : register(b2, space0) {
  uint4 internal_values[1];
};

[numthreads(1, 1, 1)]
void main() {
  uint last_of_items = internal_values[0].x / 4u - 1u;
  items.Store(min(9u, last_of_items) * 4u, internal_values[0].x / 4u + internal_values[0].y);
}
