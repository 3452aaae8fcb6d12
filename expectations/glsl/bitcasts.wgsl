// flags hlsl: --hlsl-shader-model 6.2
enable f16;

struct Data {
  i: vec2i,
  u: vec2u,
  f: vec2f,
  h: vec4h,
}
@group(0) @binding(0) var<storage> source: Data;
@group(0) @binding(1) var<storage, read_write> result: Data;

@compute @workgroup_size(1)
fn main() {
  result.i = bitcast<vec2i>(source.u) + bitcast<vec2i>(source.f) + bitcast<vec2i>(source.h);
  result.u.x = bitcast<u32>(source.i.x) + bitcast<u32>(source.f.x) + bitcast<u32>(source.h.xy);
  result.f = bitcast<vec2f>(source.i) + bitcast<vec2f>(source.u) + bitcast<vec2f>(source.h);
  result.h = bitcast<vec4h>(source.f) + vec4(bitcast<vec2h>(source.i.y), 0, 1);
}
// no stand-in hlsl: glslang lacks Load<T>
