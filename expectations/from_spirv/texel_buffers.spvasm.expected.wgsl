@group(0) @binding(1) var<storage, read_write> sums: array<f32>;
@group(0) @binding(0) var weights: texture_2d<f32>;
@group(0) @binding(2) var<uniform> internal_values: array<vec4u, 1>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) global_invocation_id: vec3u) {
  let i = bitcast<i32>(global_invocation_id.x);
  let _1 = u32(i);
  let _2 = textureDimensions(weights).x;
  let _3 = textureLoad(weights, vec2u(_1 % _2, _1 / _2), 0u) * f32(bitcast<i32>(internal_values[0].xyz.x));
  let _4 = u32(i);
  if _4 < arrayLength(&sums) {
    sums[_4] = _3.x;
  }
}
