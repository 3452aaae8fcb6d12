// flags spvasm: --options open_overrides.json
@id(3) override width = 16;
override gain = 2.0;

var<workgroup> tile: array<f32, width * 2>;
var<private> bias = sqrt(gain);
@group(0) @binding(0) var<storage, read_write> results: array<f32>;

@compute @workgroup_size(width)
fn main(@builtin(local_invocation_index) lane: u32) {
  results[lane] = tile[lane] * gain + bias;
}
