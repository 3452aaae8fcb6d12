var a: i32;
var<function> b: i32;
fn f() { var<private> c: i32; }
@group(0) @binding(0) var<uniform> d: sampler;
