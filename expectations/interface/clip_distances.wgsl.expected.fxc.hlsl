struct Outputs {
  float4 position : SV_Position;
  float4 clip_distances : SV_ClipDistance0;
  float clip_distances_1 : SV_ClipDistance1;
};

Outputs main(
    float4 input_p : TEXCOORD0) {
  Outputs output;
  float _1[5] = {input_p.x, input_p.y, input_p.z, input_p.w, 1.0f};
  output.position = input_p;
  output.clip_distances = float4(_1[0], _1[1], _1[2], _1[3]);
  output.clip_distances_1 = _1[4];
  return output;
}
