@group(0) @binding(0) var<storage, read_write> counts: array<atomic<u32>>;
@group(0) @binding(1) var<uniform> internal_values: array<vec4u, 1>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) global_invocation_id: vec3u) {
  let at = bitcast<vec3i>(global_invocation_id).xy;
  let _1 = internal_values[0].xyz;
  let _2 = vec3u(vec2u(at), 0);
  let _3 = _2.x + (_2.y + _2.z * _1.y) * ((_1.x + 63u) & 4294967232u);
  var _4: u32;
  if all(_2 < _1) {
    _4 = atomicAdd(&counts[_3], 1u);
  } else {
    _4 = 0u;
  }
  let _5 = internal_values[0].xyz;
  let _6 = 0u + (0u + 0u * _5.y) * ((_5.x + 63u) & 4294967232u);
  var old_value: u32;
  loop {
    let _7 = atomicCompareExchangeWeak(&counts[_6], _4, 7u);
    let _8 = _7.old_value;
    old_value = _8;
    if _7.exchanged | (_8 != _4) {
      break;
    }
  }
}
