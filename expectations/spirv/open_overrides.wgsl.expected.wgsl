@id(3) override width: i32 = 16;
override gain: f32 = 2.0;
var<workgroup> tile: array<f32, width * 2>;
var<private> bias: f32 = sqrt(gain);
@group(0) @binding(0) var<storage, read_write> results: array<f32>;

@compute @workgroup_size(width)
fn main(@builtin(local_invocation_index) lane: u32) {
  results[lane] = tile[lane] * gain + bias;
}
