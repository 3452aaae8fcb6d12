struct Inputs {
  float3 a : TEXCOORD0;
  float3 b : TEXCOORD1;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float3 n = faceforward(normalize(cross(input.a, input.b)), input.a, input.b);
  output.frag_color = float4(reflect(input.a, n) + refract(input.a, n, 0.5f), dot(input.a, input.b) + length(input.a) * distance(input.a, input.b));
  return output;
}
