RWByteAddressBuffer hits : register(u0, space0);

struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  if (input.x < 0.0f) {
    discard;
  }
  uint old_value;
  hits.InterlockedAdd(0u, 1u, old_value);
  output.frag_color = float(old_value) + ddx(input.x);
  return output;
}
