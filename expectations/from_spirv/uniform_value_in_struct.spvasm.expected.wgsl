struct Material_1 {
  textured: i32,
}

struct FragmentOutput {
  @location(0) color: f32,
}

struct Surface {
  x: f32,
  textured: i32,
}

@group(0) @binding(0) var<uniform> Material: Material_1;

@fragment
fn main(@location(0) x: f32) -> FragmentOutput {
  let _1 = Material.textured;
  let s = Surface(x, _1);
  var _2: f32;
  if _1 != 0 {
    _2 = fwidth(s.x);
  } else {
    _2 = 0.0;
  }
  let color = _2;
  return FragmentOutput(color);
}
