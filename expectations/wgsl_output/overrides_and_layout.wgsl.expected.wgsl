struct Particle {
  @size(32) position: vec3f,
  mass: f32,
  @align(16) flags: u32,
}

@id(4) override lanes: u32 = 8u;
override scale: f32 = 0.5 * f32(lanes);
@group(0) @binding(0) var<storage, read_write> particles: array<Particle>;
@group(0) @binding(1) var<uniform> unread: vec4f;
var<workgroup> masses: array<f32, lanes * 2u>;

@compute @workgroup_size(lanes)
fn main(@builtin(local_invocation_index) lane: u32) {
  _ = &unread;
  masses[lane] = particles[lane].mass * scale;
  workgroupBarrier();
  particles[lane].mass = masses[lanes - 1u - lane];
}
