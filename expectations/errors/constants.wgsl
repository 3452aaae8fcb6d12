override size = 4;

const too_big: i32 = 1 << 40;
const overflow = 3e38f * 2.0;
const imaginary = sqrt(-1.0);
const not_constant = size * 2;
const_assert 1 + 1 == 3;

fn compute(x: i32, v: vec3f) {
  _ = x / 0;
  _ = x << 32;
  _ = v[3];
  _ = clamp(x, 2, 1);
}
