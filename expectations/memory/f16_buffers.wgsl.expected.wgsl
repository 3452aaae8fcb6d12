enable f16;

struct Halves {
  a: f16,
  b: vec3h,
  c: mat2x2h,
}

@group(0) @binding(0) var<uniform> source: Halves;
@group(0) @binding(1) var<storage, read_write> result: Halves;

@compute @workgroup_size(1)
fn main() {
  result = source;
}
