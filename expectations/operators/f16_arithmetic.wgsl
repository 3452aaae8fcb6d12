// flags hlsl: --hlsl-shader-model 6.2
// no stand-in hlsl: glslang lacks float16_t in a signature
enable f16;
@fragment fn main(@location(0) v: vec2h) -> @location(0) vec4h {
  return vec4h(sqrt(v) * 0.1h, bitcast<vec2h>(bitcast<u32>(v) + 1) + vec2h(vec2f(v) * 3));
}
