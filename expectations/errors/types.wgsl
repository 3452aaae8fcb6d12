alias Color = vec3f;

struct Surface {
  color: Color,
}

fn brighten(color: ptr<function, Color>, steps: u32) {}

fn shade(surface: Surface, count: i32) -> f32 {
	let wide: vec4f = surface.color;
  let größe = count + 1.5;
  let short = vec3<f32>(1.0, 2.0);
  var color: Color;
  brighten(color, count);
  if count {}
  let half: f16 = 1.0;
  return count;
}
