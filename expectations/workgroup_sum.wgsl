// flags: --overrides width=32
override width: u32;

@group(0) @binding(0) var<storage> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> sums: array<f32>;

var<workgroup> partial: array<f32, width>;

@compute @workgroup_size(width)
fn main(@builtin(local_invocation_index) lane: u32, @builtin(workgroup_id) group: vec3u) {
  partial[lane] = values[group.x * width + lane];
  for (var half = width / 2; half > 0; half /= 2) {
    workgroupBarrier();
    if lane < half {
      partial[lane] += partial[lane + half];
    }
  }
  if lane == 0 {
    sums[group.x] = partial[0];
  }
}
