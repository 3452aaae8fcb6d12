// flags: --wgsl-dialect wgpu
// flags hlsl: --hlsl-shader-model 6.1
// no stand-in hlsl: glslang lacks shader model 6.1
@fragment @early_depth_test(greater_equal)
fn main(@builtin(barycentric) weights: vec3f, @builtin(view_index) view: u32,
        @builtin(primitive_index) primitive: u32) -> @builtin(frag_depth) f32 {
  return weights[view + primitive];
}
