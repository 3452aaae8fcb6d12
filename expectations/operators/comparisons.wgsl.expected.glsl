#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec4 out_frag_color;

void main() {
  bvec2 flags = bvec2(uvec2(bvec2(uvec2(lessThan(in_v, in_v.yx)) & uvec2(notEqual(in_v, vec2(0.0))))) | uvec2(equal(greaterThanEqual(in_v, vec2(1.0)), lessThanEqual(in_v, in_v.yx))));
  out_frag_color = vec4(vec2(flags), float(in_v.x == in_v.y), float(in_v.x > 0.0 && in_v.y > 0.0));
}
