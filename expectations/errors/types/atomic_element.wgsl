var<workgroup> a: atomic<f32>;
var<workgroup> b: atomic<bool>;
