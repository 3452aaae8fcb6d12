@group(0) @binding(0) var a: texture_2d<bool>;
@group(0) @binding(1) var b: texture_multisampled_2d;
@group(0) @binding(2) var c: texture_depth_2d<f32>;
