static float color = 0.0f;
static float3 gl_BaryCoordEXT = (float3)0;
static float height[3] = (float[3])0;

struct Inputs {
  nointerpolation float height : TEXCOORD0;
  float3 barycentric : SV_Barycentrics;
};

struct Outputs {
  float color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  height[0] = GetAttributeAtVertex(input.height, 0u);
  height[1] = GetAttributeAtVertex(input.height, 1u);
  height[2] = GetAttributeAtVertex(input.height, 2u);
  float3 barycentric = input.barycentric;
  gl_BaryCoordEXT = barycentric;
  color = height[0] * gl_BaryCoordEXT.x + height[2] * gl_BaryCoordEXT.z;
  output.color = color;
  return output;
}
