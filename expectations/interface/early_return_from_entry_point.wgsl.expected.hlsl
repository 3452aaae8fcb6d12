float4 main_body(float4 p) {
  if (p.w == 0.0f) {
    return (float4)0;
  }
  return p;
}

struct Inputs {
  float4 p : TEXCOORD0;
};

struct Outputs {
  float4 position : SV_Position;
};

Outputs main(Inputs input) {
  Outputs output;
  output.position = main_body(input.p);
  return output;
}
