struct gl_PerVertex {
  float4 gl_Position;
  float gl_PointSize;
  float gl_ClipDistance[1];
  float gl_CullDistance[1];
};

struct Particle {
  float age;
  float2x2 spin;
};

static gl_PerVertex gl_PerVertex_1 = (gl_PerVertex)0;
static float4 position = (float4)0;
static Particle Particle_1 = (Particle)0;

struct Inputs {
  float4 position : TEXCOORD0;
};

struct Outputs {
  float age : TEXCOORD0;
  float2 spin_0 : TEXCOORD1;
  float2 spin_1 : TEXCOORD2;
  float4 position : SV_Position;
};

Outputs main(Inputs input) {
  Outputs output;
  position = input.position;
  gl_PerVertex_1.gl_Position = position;
  Particle_1.age = 1.0f;
  float4 _1 = position;
  Particle_1.spin = float2x2(_1.xy, _1.zw);
  float2 _2 = Particle_1.spin[0];
  float2 _3 = Particle_1.spin[1];
  float4 _4 = gl_PerVertex_1.gl_Position;
  output.age = Particle_1.age;
  output.spin_0 = _2;
  output.spin_1 = _3;
  output.position = _4;
  return output;
}
