// The plainest matrix product, on which scripts/bench times `woad run`.
override size: u32;
@group(0) @binding(0) var<storage> a: array<f32>;
@group(0) @binding(1) var<storage> b: array<f32>;
@group(0) @binding(2) var<storage, read_write> c: array<f32>;

@compute @workgroup_size(16, 16)
fn main(@builtin(global_invocation_id) id: vec3u) {
  var sum = 0.0;
  for (var k = 0u; k < size; k++) {
    sum += a[id.y * size + k] * b[k * size + id.x];
  }
  c[id.y * size + id.x] = sum;
}
