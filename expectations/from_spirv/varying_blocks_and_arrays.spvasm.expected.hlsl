struct Block {
  float2 uv;
  float fades[2];
};

struct gl_PerVertex {
  float4 gl_Position;
  float gl_PointSize;
  float gl_ClipDistance[1];
  float gl_CullDistance[1];
};

static const float constant[2] = {1.0f, 2.0f};
static Block result = (Block)0;
static float2x2 turn = (float2x2)0;
static gl_PerVertex gl_PerVertex_1 = (gl_PerVertex)0;

struct Inputs {
  float2 turn_0 : TEXCOORD0;
  float2 turn_1 : TEXCOORD1;
};

struct Outputs {
  float2 uv : TEXCOORD0;
  float fades_0 : TEXCOORD1;
  float fades_1 : TEXCOORD2;
  float4 position : SV_Position;
};

Outputs main(Inputs input) {
  Outputs output;
  turn[0] = input.turn_0;
  turn[1] = input.turn_1;
  result.uv = turn[0];
  result.fades = constant;
  gl_PerVertex_1.gl_Position = float4(turn[1], 0.0f, 1.0f);
  float _1 = result.fades[0];
  float _2 = result.fades[1];
  float4 _3 = gl_PerVertex_1.gl_Position;
  output.uv = result.uv;
  output.fades_0 = _1;
  output.fades_1 = _2;
  output.position = _3;
  return output;
}
