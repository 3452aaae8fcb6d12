RWByteAddressBuffer Data_1 : register(u0, space0);

[earlydepthstencil]
void main() {
  Data_1.Store(0u, 1u);
}
