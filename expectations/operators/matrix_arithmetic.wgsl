@group(0) @binding(0) var<storage, read_write> m: mat2x4f;
@group(0) @binding(1) var<storage, read_write> v: vec4f;
@compute @workgroup_size(1) fn main() {
  v = m * (v * m);
  m = (m + m - 2 * m) * mat2x2f(v.xy, v.zw);
}
