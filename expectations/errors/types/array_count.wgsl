var<private> a: array<i32, 0>;
var<private> b: array<i32, -1>;
var<private> c: array<i32, 1.5>;
fn f(n: u32) { var d: array<i32, n>; }
