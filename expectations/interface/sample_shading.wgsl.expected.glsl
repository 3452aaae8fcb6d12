#version 310 es
#extension GL_OES_sample_variables : require
precision highp float;
precision highp int;

void main() {
  vec2 _1 = gl_FragCoord.xy;
  vec2 _2 = floor(_1) + vec2(0.5);
  vec2 _3 = _2 - _1;
  vec2 _4 = gl_FragCoord.zw;
  vec4 p = vec4(_2, _4 + dFdx(_4) * _3.x + dFdy(_4) * _3.y);
  int _5 = gl_SampleID;
  uint index = uint(_5);
  uint mask = uint(gl_SampleMaskIn[0]);
  gl_SampleMask[0] = int(mask & (uint(clamp(p.x, 0.0, 4.294967e+09)) << (index & 31u)));
}
