struct gl_PerVertex {
  float4 gl_Position;
  float gl_PointSize;
  float gl_ClipDistance[1];
  float gl_CullDistance[1];
};

static float depth = 0.0f;
static int gl_VertexIndex = 0;
static gl_PerVertex gl_PerVertex_1 = (gl_PerVertex)0;

struct Inputs {
  uint vertex_index : SV_VertexID;
};

struct Outputs {
  precise float depth : TEXCOORD0;
  float4 position : SV_Position;
};

Outputs main(Inputs input) {
  Outputs output;
  uint vertex_index = input.vertex_index;
  gl_VertexIndex = asint(vertex_index);
  depth = float(gl_VertexIndex);
  gl_PerVertex_1.gl_Position = (float4)depth;
  float4 _1 = gl_PerVertex_1.gl_Position;
  output.depth = depth;
  output.position = _1;
  return output;
}
