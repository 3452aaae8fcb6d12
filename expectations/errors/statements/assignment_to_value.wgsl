@group(0) @binding(0) var<uniform> u: i32;
fn f(x: i32) { let y = 1; x = 1; y = 2; u = 3; }
