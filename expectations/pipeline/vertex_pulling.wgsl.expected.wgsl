@vertex
fn main(@location(0) p: vec4f, @location(1) normal: vec4f, @location(2) cell: vec2i) -> @builtin(position) vec4f {
  return p + normal * f32(cell.y);
}
