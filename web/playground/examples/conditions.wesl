// WESL adds conditions to WGSL. Each is a control above the output,
// and what it rules out is gone before the shader is checked.

@if(GRID)
fn grid(uv: vec2f) -> f32 {
  let cell = abs(fract(uv * vec2(8, 6)) - 0.5);
  return smoothstep(0.44, 0.48, max(cell.x, cell.y));
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  @if(NIGHT) let sky = vec3(0.02, 0.03, 0.18);
  @else let sky = vec3(0.25, 0.55, 0.95);

  var color = mix(sky, vec3(1.0, 0.6, 0.35), uv.y * uv.y);
  @if(GRID) color = mix(color, vec3(1.0), 0.6 * grid(uv));
  return vec4(color, 1);
}
