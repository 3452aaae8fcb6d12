#pragma pack_matrix(row_major)

struct gl_PerVertex {
  float4 gl_Position;
  float gl_PointSize;
  float gl_ClipDistance[1];
  float gl_CullDistance[1];
};

struct Camera {
  float3x4 view;
};

static gl_PerVertex gl_PerVertex_1 = (gl_PerVertex)0;
cbuffer Camera_1_cbuffer : register(b0, space0) {
  Camera Camera_1;
};
static float4 p = (float4)0;

struct Inputs {
  float4 p : TEXCOORD0;
};

struct Outputs {
  float4 position : SV_Position;
};

Outputs main(Inputs input) {
  Outputs output;
  p = input.p;
  gl_PerVertex_1.gl_Position = float4(mul(Camera_1.view, p), Camera_1.view[2].y);
  output.position = gl_PerVertex_1.gl_Position;
  return output;
}
