enable dual_source_blending;
struct Lone { @location(0) @blend_src(0) a: vec4f }
struct Unlike { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: f32 }
struct Third { @location(0) @blend_src(2) a: vec4f }
