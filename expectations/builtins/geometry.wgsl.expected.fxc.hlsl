struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float3 input_a : TEXCOORD0,
    float3 input_b : TEXCOORD1) {
  Outputs output;
  float3 n = faceforward(normalize(cross(input_a, input_b)), input_a, input_b);
  output.frag_color = float4(reflect(input_a, n) + refract(input_a, n, 0.5f), dot(input_a, input_b) + length(input_a) * distance(input_a, input_b));
  return output;
}
