struct Data_1 {
  a: vec2u,
  b: vec2u,
  c: f32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  Data.a = divide_i64(Data.a, convert_i64(Data.c));
  Data.b = remainder_u64(shift_left_u64(Data.b, 40u), add_u64(Data.b, vec2u(0, 2147483648)));
}

fn convert_i64(x: f32) -> vec2u {
  let _1 = clamp(x, -9.223372e+18, 9.2233715e+18);
  let _2 = abs(_1);
  let _3 = floor(_2 * 2.3283064e-10);
  let _4 = vec2u(u32(_2 - _3 * 4.2949673e+09), u32(_3));
  return select(_4, subtract_u64(vec2u(), _4), _1 < 0.0);
}

fn subtract_u64(x: vec2u, y: vec2u) -> vec2u {
  return x - y - vec2u(0, u32((x < y).x));
}

fn divide_i64(x: vec2u, y: vec2u) -> vec2u {
  let _1 = bitcast<i32>(x.y) < 0;
  let _2 = bitcast<i32>(y.y) < 0;
  let _3 = divide_u64(select(x, subtract_u64(vec2u(), x), _1), select(y, subtract_u64(vec2u(), y), _2));
  return select(_3, subtract_u64(vec2u(), _3), _1 != _2);
}

fn divide_u64(x: vec2u, y: vec2u) -> vec2u {
  if all(y == vec2u()) {
    return x;
  }
  if (x | y).y == 0u {
    return vec2u(x.x / y.x, 0);
  }
  var bits = x;
  var rest: vec2u;
  for (var i = 0u; i < 64u; i++) {
    let _1 = bits;
    let _2 = rest;
    let _3 = (_2 << vec2u(1)) | vec2u(_1.y >> 31u, _2.x >> 31u);
    let _4 = !less_u64(_3, y);
    rest = select(_3, subtract_u64(_3, y), _4);
    bits = (_1 << vec2u(1)) | vec2u(u32(_4), _1.x >> 31u);
  }
  return bits;
}

fn less_u64(x: vec2u, y: vec2u) -> bool {
  let _1 = x.y;
  let _2 = y.y;
  return select(_1 < _2, (x < y).x, (_1 == _2));
}

fn shift_left_u64(x: vec2u, y: u32) -> vec2u {
  let _1 = x.x;
  let _2 = y & 31u;
  let _3 = _1 << _2;
  return select(vec2u(_3, (x.y << _2) | ((_1 >> 1u) >> (31u - _2))), vec2u(0, _3), (y & 32u) != 0u);
}

fn add_u64(x: vec2u, y: vec2u) -> vec2u {
  let _1 = x + y;
  return _1 + vec2u(0, u32((_1 < x).x));
}

fn remainder_u64(x: vec2u, y: vec2u) -> vec2u {
  if all(y == vec2u()) {
    return vec2u();
  }
  if (x | y).y == 0u {
    return vec2u(x.x % y.x, 0);
  }
  var bits = x;
  var rest: vec2u;
  for (var i = 0u; i < 64u; i++) {
    let _1 = bits;
    let _2 = rest;
    let _3 = (_2 << vec2u(1)) | vec2u(_1.y >> 31u, _2.x >> 31u);
    let _4 = !less_u64(_3, y);
    rest = select(_3, subtract_u64(_3, y), _4);
    bits = (_1 << vec2u(1)) | vec2u(u32(_4), _1.x >> 31u);
  }
  return rest;
}
