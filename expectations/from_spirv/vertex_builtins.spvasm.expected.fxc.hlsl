struct gl_PerVertex {
  float4 gl_Position;
  float gl_PointSize;
  float gl_ClipDistance[1];
  float gl_CullDistance[1];
};

static gl_PerVertex gl_PerVertex_1 = (gl_PerVertex)0;
static int gl_BaseVertex = 0;
static int gl_BaseInstance = 0;
static int gl_Layer = 0;
static int gl_InstanceIndex = 0;
static uint base_vertex = 0u;
static uint base_instance = 0u;
static uint instance_index = 0u;
cbuffer internal_values_cbuffer : register(b0, space0) {
  uint4 internal_values[1];
};

struct Outputs {
  float4 position : SV_Position;
  float cull_distances : SV_CullDistance0;
  uint layer : SV_RenderTargetArrayIndex;
};

Outputs main(
    uint input_instance_index : SV_InstanceID) {
  Outputs output;
  base_vertex = internal_values[0].x;
  uint _1 = internal_values[0].y;
  base_instance = _1;
  instance_index = _1 + input_instance_index;
  uint base_vertex_1 = base_vertex;
  uint base_instance_1 = base_instance;
  uint instance_index_1 = instance_index;
  gl_BaseVertex = asint(base_vertex_1);
  gl_BaseInstance = asint(base_instance_1);
  gl_InstanceIndex = asint(instance_index_1);
  gl_PerVertex_1.gl_Position = float4(float(gl_BaseVertex), float(gl_BaseInstance), 0.0f, 1.0f);
  gl_Layer = gl_InstanceIndex;
  gl_PerVertex_1.gl_CullDistance[0] = 1.0f;
  float _2[1] = gl_PerVertex_1.gl_CullDistance;
  uint _3 = asuint(gl_Layer);
  output.position = gl_PerVertex_1.gl_Position;
  output.cull_distances = _2[0];
  output.layer = _3;
  return output;
}
