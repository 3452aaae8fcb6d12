// flags: --overrides width=8,7=0.5
override width: u32;
@id(7) override gain = 1.0;
override tile_size = width * 2;
var<workgroup> tile: array<f32, tile_size>;
@compute @workgroup_size(width) fn main(@builtin(local_invocation_index) i: u32) { tile[i] = gain; }
