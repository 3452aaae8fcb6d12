override o = 1;
const a = o;
fn f(x: i32) { const b = x; }
