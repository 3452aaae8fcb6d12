struct Particle { mass: f32, position: vec3f }
@group(0) @binding(0) var<storage, read_write> particles: array<Particle, 3>;
@compute @workgroup_size(1) fn main() { particles = array<Particle, 3>(); }
