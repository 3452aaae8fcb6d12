struct Particle {
  float mass;
  float3 position;
};

static Particle zero[3];

RWByteAddressBuffer particles : register(u0, space0);

void store_elements(Particle value[3]) {
  Particle elements[3] = value;
  for (uint i = 0u; i < 3u; i++) {
    uint _1 = i;
    Particle _2 = elements[_1];
    particles.Store(_1 * 32u, asuint(_2.mass));
    particles.Store3(_1 * 32u + 16u, asuint(_2.position));
  }
}

[numthreads(1, 1, 1)]
void main() {
  store_elements(zero);
}
