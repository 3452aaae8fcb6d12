@group(0) @binding(0) var<storage, read_write> x: i32;
@compute @workgroup_size(1) fn main() {
  switch x {
    case 1, -2 { x = 10; }
    case 3, default { if x > 9 { break; } x = 20; }
    case 4 {}
  }
}
