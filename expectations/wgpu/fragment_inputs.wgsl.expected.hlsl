struct Inputs {
  uint view_index : SV_ViewID;
  float3 barycentric : SV_Barycentrics;
  uint primitive_index : SV_PrimitiveID;
};

struct Outputs {
  float frag_depth : SV_DepthGreaterEqual;
};

Outputs main(Inputs input) {
  Outputs output;
  float3 weights = input.barycentric;
  uint view = input.view_index;
  uint primitive = input.primitive_index;
  output.frag_depth = weights[min(view + primitive, 2u)];
  return output;
}
