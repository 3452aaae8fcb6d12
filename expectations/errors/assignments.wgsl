@group(0) @binding(0) var<storage> input: array<f32>;
var<workgroup> counter: atomic<u32>;

fn update(scale: f32) {
  let total = 0.0;
  var position: vec4f;
  total += 1.0;
  scale = 2.0;
  position.xx = vec2f();
  input[0] = 1.0;
  counter = 1u;
  position.x++;
  _ = &position.x;
}
