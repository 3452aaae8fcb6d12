import package::a::{f as g, S};
@if(A) import super::b;
@group(0) @binding(0) var<storage, read_write> o: S;
@compute @workgroup_size(b::n) fn main() {
  @if(B) o.x = 1; @elif(A && !B) o.x = g(package::b::n); @else { discard; }
}
//# package::a
struct S { @if(B) y: f32, x: u32 }
fn f(v: u32) -> u32 { return v + super::b::n + package::main::o.x; }
//# package::b
const_assert n > 0;
const n = 4u;
