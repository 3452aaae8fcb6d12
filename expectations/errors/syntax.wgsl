struct Light {
  color: vec3f;
}

fn missing_semicolon() -> f32 {
  let a = 1.0
  return a;
}

fn precedence(a: u32, b: bool) {
  let mixed = a & 1u == 0u;
  let chained = b && b || b;
  let unclosed = (a + 1u;
  if b return;
  ++a;
  let filter = 1;
  let octal = 012;
  let huge = 1e39f;
}

let speed = 2.0;

@fragmnt fn shade() {}

fn unfinished() {
  loop {
