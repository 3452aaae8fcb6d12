@group(0) @binding(0) var<storage, read_write> o: array<u32, 2>;
var<private> n: u32;
var<private> a: array<u32, 4>;

fn next() -> u32 {
  n++;
  return n;
}

fn moves_the_index(p: ptr<private, u32>) {
  n = 2u;
  *p = 9u;
}

@compute @workgroup_size(1)
fn main() {
  let _1 = next() & 3u;
  let _2 = a[_1];
  a[_1] = _2 + next();
  let _3 = next();
  o[0] = _3 - next();
  moves_the_index(&a[n]);
  o[1] = a[1];
}
