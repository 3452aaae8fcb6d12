struct Push {
  float4 tint;
  uint layer;
};

cbuffer push_cbuffer : register(b0, space0) {
  Push push;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main() {
  Outputs output;
  output.frag_color = push.tint * float(push.layer);
  return output;
}
