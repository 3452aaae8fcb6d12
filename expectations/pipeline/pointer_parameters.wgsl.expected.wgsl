struct Frame {
  gravity: vec4f,
  turn: mat2x2f,
}

struct Particle {
  position: vec3f,
  velocity: vec3f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;
var<workgroup> tile: array<array<Particle, 4>, 32>;

fn fall(particle: ptr<workgroup, Particle>) {
  (*particle).velocity += vec3f(frame.turn * frame.gravity.xy, 0.0);
}

@compute @workgroup_size(32)
fn main(@builtin(local_invocation_index) lane: u32, @builtin(global_invocation_index) index: u32) {
  fall(&tile[lane][0]);
  fall(&tile[lane][3]);
  particles[index] = tile[lane][index % 4u];
}
