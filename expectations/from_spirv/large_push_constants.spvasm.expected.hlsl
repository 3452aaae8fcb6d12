#pragma pack_matrix(row_major)

struct gl_PerVertex {
  float4 gl_Position;
  float gl_PointSize;
  float gl_ClipDistance[1];
  float gl_CullDistance[1];
};

struct Push {
  float4x4 transform;
  float4 offset;
};

static gl_PerVertex gl_PerVertex_1 = (gl_PerVertex)0;
cbuffer Push_1_cbuffer : register(b0, space0) {
  Push Push_1;
};

struct Outputs {
  float4 position : SV_Position;
};

Outputs main() {
  Outputs output;
  gl_PerVertex_1.gl_Position = mul(Push_1.offset, Push_1.transform);
  output.position = gl_PerVertex_1.gl_Position;
  return output;
}
