// HLSL leaves the order of operands open, and may evaluate an `inout` argument again on return.
@group(0) @binding(0) var<storage, read_write> o: array<u32, 2>;
var<private> n: u32;
var<private> a: array<u32, 4>;

fn next() -> u32 {
  n++;
  return n;
}

fn moves_the_index(p: ptr<private, u32>) {
  n = 2;
  *p = 9;
}

@compute @workgroup_size(1)
fn main() {
  a[next() & 3] += next();
  o[0] = next() - next();
  moves_the_index(&a[n]);
  o[1] = a[1];
}
