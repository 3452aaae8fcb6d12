// WGSL output must keep the suffix of a number that is no i32.
@group(4294967295u) @binding(4294967294u) var<storage> b: buffer<4000000000u>;
struct S { @size(3000000000u) a: u32, b: u32 }
@group(0) @binding(0) var<storage> s: S;
@compute @workgroup_size(1, 4294967295u) fn wide() { _ = &b; _ = s.b; }
@fragment fn far(@location(4000000000u) x: f32) {}
