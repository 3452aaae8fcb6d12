@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var ids: texture_2d<u32>;
@group(0) @binding(2) var linear: sampler;

fn shade(uv: vec2f, normal: vec3f, level: i32) {
  _ = max(normal, 0.0);
  _ = dot(normal);
  _ = textureSample(image, linear, normal);
  _ = textureSample(ids, linear, uv);
  _ = textureSampleLevel(image, linear, uv, 0.0, vec2(level));
  _ = uv * normal;
  sin(1.0);
}
