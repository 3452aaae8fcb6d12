@group(0) @binding(0) var<storage, read_write> x: u32;
@compute @workgroup_size(1) fn main() { while x != 1 { x = x * 3 + 1; } }
