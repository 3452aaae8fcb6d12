struct Inner { @location(0) a: f32 }
struct Outer { inner: Inner }
@fragment fn a(input: Outer) {}
@fragment fn b(x: f32) {}
