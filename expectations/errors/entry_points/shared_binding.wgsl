@group(0) @binding(0) var<uniform> a: i32;
@group(0) @binding(0) var<uniform> b: i32;
@fragment fn main() { _ = a + b; }
