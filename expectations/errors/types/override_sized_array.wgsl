override n = 4;
var<private> a: array<i32, n>;
struct S { b: array<i32, n> }
