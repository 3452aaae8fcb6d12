// flags: --overrides divisor=0 --format spirv
override divisor: i32 = 1;

@group(0) @binding(0) var<storage, read_write> value: i32;

@compute @workgroup_size(1)
fn main() {
  value /= divisor;
}
