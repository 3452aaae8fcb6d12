override tile_size: u32 = 16u;
var<workgroup> tile: array<f32, tile_size>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) i: u32) {
  tile[i] = 0.5;
}
