@group(0) @binding(0) var<storage> a: buffer<6>;
@group(0) @binding(1) var<uniform> b: buffer;
var<private> c: buffer<16>;
