@group(0) @binding(0) var<storage, read_write> x: u32;
@group(0) @binding(1) var<uniform> n: u32;
@compute @workgroup_size(1) fn main() { for (var i = 0u; i <= n; i += 2) { x += i; } }
