struct Inputs {
  float4 p : TEXCOORD0;
};

struct Outputs {
  float4 position : SV_Position;
  float4 clip_distances : SV_ClipDistance0;
  float clip_distances_1 : SV_ClipDistance1;
};

Outputs main(Inputs input) {
  Outputs output;
  float _1[5] = {input.p.x, input.p.y, input.p.z, input.p.w, 1.0f};
  output.position = input.p;
  output.clip_distances = float4(_1[0], _1[1], _1[2], _1[3]);
  output.clip_distances_1 = _1[4];
  return output;
}
