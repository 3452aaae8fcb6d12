// What most shaders use. scripts/order-start-up gathers the code that translates this.
const kMostLamps = 8u;
override exposure: f32 = 1.0;

struct Lamp {
  position: vec3<f32>,
  reach: f32,
  color: vec3<f32>,
}

struct View {
  to_clip: mat4x4<f32>,
  eye: vec3<f32>,
  lamp_count: u32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<storage, read_write> lamps: array<Lamp>;
@group(1) @binding(0) var paint: texture_2d<f32>;
@group(1) @binding(1) var smoothly: sampler;

struct Surface {
  @builtin(position) clip: vec4<f32>,
  @location(0) position: vec3<f32>,
  @location(1) uv: vec2<f32>,
}

@vertex
fn place(@location(0) position: vec3<f32>, @location(1) uv: vec2<f32>) -> Surface {
  var surface: Surface;
  surface.clip = view.to_clip * vec4<f32>(position, 1.0);
  surface.position = position;
  surface.uv = uv * vec2(0.5, -0.5) + vec2(0.5);
  return surface;
}

fn light(lamp: Lamp, position: vec3<f32>) -> vec3<f32> {
  let way = lamp.position - position;
  if (length(way) > lamp.reach || lamp.reach == 0.0) {
    return vec3<f32>();
  }
  return lamp.color * max(dot(normalize(way), normalize(view.eye - position)), 0.0);
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4<f32> {
  var sum = vec3<f32>(0.1);
  for (var i = 0u; i < min(view.lamp_count, kMostLamps); i++) {
    sum += light(lamps[i], surface.position);
  }
  let color = textureSample(paint, smoothly, surface.uv);
  return vec4<f32>(sum * color.rgb * exposure, color.a);
}

@compute @workgroup_size(64)
fn dim(@builtin(global_invocation_id) id: vec3<u32>) {
  if (id.x < arrayLength(&lamps)) {
    lamps[id.x].reach = lamps[id.x].reach / f32(i32(id.x) % 4 + 2);
  }
}
