struct Particle {
  mass: f32,
  @align(4) position: vec3f,
}

struct Padded {
  @size(8) position: vec3f,
}
