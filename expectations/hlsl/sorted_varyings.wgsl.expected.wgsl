@fragment
fn shade(@builtin(front_facing) front: bool, @builtin(position) at: vec4f, @location(3) @interpolate(flat) id: u32, @location(1) @interpolate(linear, centroid) uv: vec2f) -> @location(2) vec4f {
  return at;
}
