#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct Particle {
  float mass;
  vec3 position;
};

layout(binding = 0, std430) buffer particles_block {
  Particle data[3];
} particles;

void store_elements(Particle value[3]) {
  Particle elements[3] = value;
  for (uint i = 0u; i < 3u; i++) {
    uint _1 = i;
    Particle _2 = elements[_1];
    particles.data[_1].mass = _2.mass;
    particles.data[_1].position = _2.position;
  }
}

void main() {
  store_elements(Particle[3](Particle(0.0, vec3(0.0)), Particle(0.0, vec3(0.0)), Particle(0.0, vec3(0.0))));
}
