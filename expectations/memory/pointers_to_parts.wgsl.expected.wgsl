struct Pair {
  a: i32,
  b: array<i32, 2>,
}

fn bump(p: ptr<function, i32>) {
  *p++;
}

fn peek(p: ptr<function, Pair>) -> i32 {
  return (*p).a;
}

@fragment
fn main(@location(0) x: f32) -> @location(0) i32 {
  var pair: Pair;
  bump(&pair.b[u32(x)]);
  bump(&pair.a);
  return peek(&pair);
}
