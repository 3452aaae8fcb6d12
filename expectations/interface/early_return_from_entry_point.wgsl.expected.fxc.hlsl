float4 main_body(float4 p) {
  if (p.w == 0.0f) {
    return (float4)0;
  }
  return p;
}

struct Outputs {
  float4 position : SV_Position;
};

Outputs main(
    float4 input_p : TEXCOORD0) {
  Outputs output;
  output.position = main_body(input_p);
  return output;
}
