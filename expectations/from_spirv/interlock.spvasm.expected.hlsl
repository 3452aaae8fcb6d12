globallycoherent RasterizerOrderedByteAddressBuffer Layers_1 : register(u0, space0);

void main() {
  Layers_1.Store(0u, Layers_1.Load(0u) + 1u);
}
