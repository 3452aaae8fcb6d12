@group(0) @binding(0) var<storage, read_write> out: array<vec4f, 3>;

@compute @workgroup_size(1)
fn main() {
  out = array(vec4f(0.47942555, 1.316958, 2.3561945, 0.15625), vec4f(5.0, 2.1474836e+09, 48.0, 2.155905e+09), vec4f(3.0, 7.0, 0.75, 2.0));
}
