var<private> a: vec2<vec2f>;
var<private> b: vec3<f32, f32>;
var<private> c: vec4;
