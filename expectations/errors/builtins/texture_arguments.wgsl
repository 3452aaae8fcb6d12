@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
fn f(i: i32) {
  _ = textureSampleLevel(t, s, vec2f(), 0, vec2(8, 0));
  _ = textureSampleLevel(t, s, vec2f(), 0, vec2(i));
  _ = textureGather(4, t, s, vec2f());
  _ = textureLoad(t, vec3i(), 0);
}
