struct Transforms { plane: mat3x2f, others: array<mat2x2f, 2> }
@group(0) @binding(0) var<uniform> transforms: Transforms;
@fragment fn main(@location(0) p: vec3f) -> @location(0) vec2f {
  return transforms.others[u32(p.z)] * (transforms.plane * p);
}
