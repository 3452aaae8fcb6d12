struct Light {
  @size(12) power: f32,
  range: f32,
  @align(64) color: vec3f,
}

@group(0) @binding(0) var<uniform> sun: Light;
@group(0) @binding(1) var<storage, read_write> lights: array<Light>;

@compute @workgroup_size(1)
fn main() {
  var light = sun;
  light.range += lights[1].range;
  lights[0] = light;
}
