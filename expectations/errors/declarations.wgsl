const limit = 1;
const limit = 2;

fn even(n: u32) -> bool { return n == 0 || odd(n - 1); }
fn odd(n: u32) -> bool { return n != 0 && even(n - 1); }

var counter: u32;
var<uniform> scale: f32;
@group(0) @binding(0) var<uniform> enabled: bool;
var<private> items: array<f32>;
