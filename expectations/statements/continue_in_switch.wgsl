@group(0) @binding(0) var<storage, read_write> x: u32;
@compute @workgroup_size(1) fn main() {
  for (var i = 0u; i < 4; i++) {
    switch i { case 1 { switch x { case 0 { continue; } default {} } } default {} }
    x++;
  }
}
