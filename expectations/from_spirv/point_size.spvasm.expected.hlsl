WARNED
point_size.spvasm: warning: 'main' sets the point size, which is always 1 in this target

struct gl_PerVertex {
  float4 gl_Position;
  float gl_PointSize;
  float gl_ClipDistance[1];
  float gl_CullDistance[1];
};

static gl_PerVertex gl_PerVertex_1 = (gl_PerVertex)0;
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
  gl_PerVertex_1.gl_Position = p;
  gl_PerVertex_1.gl_PointSize = p.w;
  output.position = gl_PerVertex_1.gl_Position;
  return output;
}
