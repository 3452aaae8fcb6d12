@fragment fn main() {}
fn f() { main(); }
