// flags hlsl: --hlsl-shader-model 6.6
enable subgroups, subgroup_size_control;

@compute @workgroup_size(32) @subgroup_size(32)
fn main() {}
