struct Work {
  uint meshlets[4];
};

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
  uint3 workgroup_id : SV_GroupID;
};

struct Outputs {
  float2 uv : TEXCOORD0;
  float4 position : SV_Position;
};

struct Primitive {
  nointerpolation float shade : TEXCOORD1;
  bool cull_primitive : SV_CullPrimitive;
};

[outputtopology("triangle")]
[numthreads(3, 1, 1)]
void main(Inputs input,
    in payload Work work,
    out vertices Outputs output[3],
    out primitives Primitive primitive[1],
    out indices uint3 triangle_indices[1]) {
  uint i = input.local_invocation_index;
  uint meshlet = work.meshlets[min(input.workgroup_id.x, 3u)];
  SetMeshOutputCounts(min(meshlet, 3u), 1u);
  output[i].position = (float4)float(i);
  output[i].uv = (float2)0.5f;
  triangle_indices[0] = min(uint3(0u, 1u, meshlet), (uint3)2u);
  primitive[0].cull_primitive = meshlet == 0u;
  primitive[0].shade = 1.0f;
}
