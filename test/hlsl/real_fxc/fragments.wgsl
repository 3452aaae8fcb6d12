enable primitive_index;
diagnostic(off, derivative_uniformity);
@group(0) @binding(0) var heights: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

fn height(at: vec2f) -> f32 { return textureSample(heights, bilinear, at).r; }

@fragment
fn derivative_in_loop(@location(0) start: vec2f) -> @location(0) vec2f {
  var at = start;
  while height(at) < at.y { at += 0.125; }
  return at;
}

fn positive(x: f32) -> f32 {
  if x <= 0 { discard; }
  return x;
}

@fragment
fn discard_in_callee(@location(0) x: f32) -> @location(0) f32 {
  var rest = x;
  while rest < 9 { rest *= positive(rest - 1); }
  return rest;
}

@fragment
fn indexed_inputs(@location(0) a: vec4f, @location(1) b: vec4f, @location(2) which: f32)
    -> @location(0) vec4f {
  return array(a, b)[u32(which)] + mat2x4(a, b)[u32(a.x)];
}

@fragment
fn fraction(@location(0) x: vec2f) -> @location(0) vec2f { return frexp(abs(x)).fract; }

@fragment
fn bits_of_negation(@location(0) x: f32) -> @location(0) u32 {
  return countOneBits(bitcast<u32>(-x));
}

@fragment
fn system_values(@builtin(sample_index) index: u32, @builtin(front_facing) front: bool,
                 @builtin(primitive_index) primitive: u32) -> @location(0) u32 {
  return select(index, primitive, front);
}
