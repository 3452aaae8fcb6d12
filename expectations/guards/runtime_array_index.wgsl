@group(0) @binding(0) var<storage, read_write> items: array<i32>;
@compute @workgroup_size(1) fn main() { items[items[0]] = items[3]; }
