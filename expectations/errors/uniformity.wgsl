@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
var<workgroup> done: bool;

fn fetch(uv: vec2f) -> vec4f {
  return textureSample(image, linear, uv);
}

@fragment
fn shade(@location(0) uv: vec2f) -> @location(0) vec4f {
  let left = uv.x < 0.5;
  if left {
    return fetch(uv);
  }
  return vec4f();
}

@compute @workgroup_size(64)
fn reduce() {
  while !done {
    workgroupBarrier();
  }
}
