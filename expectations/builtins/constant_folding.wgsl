const angles = vec4(sin(0.5), acosh(2.0), atan2(1.0, -1.0), smoothstep(0.0, 2.0, 0.5));
const bits = vec4(firstLeadingBit(40u), reverseBits(1u), insertBits(0u, 7u, 4, 2), pack4x8unorm(vec4(0.5)));
const turned = transpose(mat2x2(1, 2, 3, 4)) * reflect(vec2(1, -1), normalize(vec2(0, 2)));
@group(0) @binding(0) var<storage, read_write> out: array<vec4f, 3>;
@compute @workgroup_size(1) fn main() {
  out = array(angles, vec4f(bits), vec4(turned, frexp(24.0).fract, modf(2.25).whole));
}
