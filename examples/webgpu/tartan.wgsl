override texels_across: u32;
override tile = 1u;
@id(0) override scale = 1.0;

@group(0) @binding(0) var<storage, read_write> texels: array<u32>;

// Red grows to the right, green downwards, and blue is a checkerboard.
@compute @workgroup_size(tile, tile)
fn weave(@builtin(global_invocation_id) id: vec3u) {
  let ramp = vec2f(id.xy * 32) / 255;
  texels[id.y * texels_across + id.x] = pack4x8unorm(vec4f(ramp, f32((id.x ^ id.y) & 1), 1));
}

struct Look {
  shift: vec2f,
  tint: vec4f,
}

@group(0) @binding(1) var<uniform> look: Look;
@group(1) @binding(0) var cloth: texture_2d<f32>;
@group(1) @binding(1) var nearest: sampler;

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@vertex
fn place(@builtin(vertex_index) index: u32) -> Corner {
  let uv = vec2f(vec2u(index & 1, index >> 1));
  return Corner(vec4f((uv * 2 - 1) * vec2f(scale, -scale) + look.shift, 0, 1), uv);
}

@fragment
fn paint(@location(0) uv: vec2f) -> @location(0) vec4f {
  return textureSample(cloth, nearest, uv) * look.tint;
}
