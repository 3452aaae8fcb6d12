@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var filtering: sampler;
@group(0) @binding(2) var<storage, read_write> shaded: atomic<u32>;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  if uv.x < 0.0 {
    discard;
  }
  atomicAdd(&shaded, 1u);
  return textureSample(image, filtering, uv);
}
