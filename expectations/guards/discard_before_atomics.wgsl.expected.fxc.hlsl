RWByteAddressBuffer hits : register(u0, space0);
static bool discarded = false;

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  if (input_x < 0.0f) {
    discarded = true;
  }
  uint _1;
  if (!discarded) {
    uint old_value;
    hits.InterlockedAdd(0u, 1u, old_value);
    _1 = old_value;
  } else {
    _1 = 0u;
  }
  output.frag_color = float(_1) + ddx(input_x);
  if (discarded) {
    discard;
  }
  return output;
}
