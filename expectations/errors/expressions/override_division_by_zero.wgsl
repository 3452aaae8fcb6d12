// flags: --overrides n=0
override n = 1;
var<private> a = 8 / n;
@compute @workgroup_size(1) fn main() { a++; }
