static float2 uv[3] = (float2[3])0;
static float weights_0[3] = (float[3])0;
static float weights_1[3] = (float[3])0;
static float4 position[3] = (float4[3])0;
static uint invocation_id = 0u;
static uint primitive_index = 0u;

struct Inputs {
  float2 uv : TEXCOORD0;
  float weights_0 : TEXCOORD1;
  float weights_1 : TEXCOORD2;
  float4 position : SV_Position;
};

struct Outputs {
  float2 uv : TEXCOORD0;
  float weights_0 : TEXCOORD1;
  float weights_1 : TEXCOORD2;
  float4 position : SV_Position;
  uint layer : SV_RenderTargetArrayIndex;
};

static Outputs output;

void emit(int i, inout TriangleStream<Outputs> stream) {
  output.position = position[i];
  output.position.x = output.position.x + 1.0f;
  output.layer = invocation_id;
  output.uv = uv[i];
  float _1[2] = {weights_0[i], weights_1[i]};
  float _2 = _1[min(uint(asint(primitive_index)), 1u)];
  switch (asint(invocation_id)) {
    case 0: {
      output.weights_0 = _2;
      break;
    }
    default: {
      output.weights_1 = _2;
      break;
    }
  }
  stream.Append(output);
}

[maxvertexcount(3)]
[instance(2)]
void main(
    triangle Inputs input[3],
    uint input_invocation_id : SV_GSInstanceID,
    uint input_primitive_index : SV_PrimitiveID,
    inout TriangleStream<Outputs> stream) {
  uv[0] = input[0].uv;
  uv[1] = input[1].uv;
  uv[2] = input[2].uv;
  weights_0[0] = input[0].weights_0;
  weights_0[1] = input[1].weights_0;
  weights_0[2] = input[2].weights_0;
  weights_1[0] = input[0].weights_1;
  weights_1[1] = input[1].weights_1;
  weights_1[2] = input[2].weights_1;
  position[0] = input[0].position;
  position[1] = input[1].position;
  position[2] = input[2].position;
  primitive_index = input_primitive_index;
  invocation_id = input_invocation_id;
  for (int i = 0; i < 3; i++) {
    int param = i;
    emit(param, stream);
  }
  stream.RestartStrip();
}
