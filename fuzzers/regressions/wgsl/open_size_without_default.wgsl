override width: u32;
override none = 0;
var<workgroup> a: array<f32, width>;
var<workgroup> b: array<f32, none>;
@compute @workgroup_size(width) fn main() { a[0] = b[0]; }
