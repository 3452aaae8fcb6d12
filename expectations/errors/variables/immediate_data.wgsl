var<immediate> a: array<f32, 4>;
var<push_constant> b: f32;
