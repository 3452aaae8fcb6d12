// Entry point 'place'
#pragma pack_matrix(row_major)

cbuffer camera_cbuffer : register(b1, space2) {
  float4x4 camera;
};

struct Inputs {
  float4 p : TEXCOORD0;
};

struct Outputs {
  float4 position : SV_Position;
};

Outputs place(Inputs input) {
  Outputs output;
  output.position = mul(input.p, camera);
  return output;
}

// Entry point 'shade'
#pragma pack_matrix(row_major)

cbuffer camera_cbuffer : register(b1, space2) {
  float4x4 camera;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs shade() {
  Outputs output;
  output.frag_color = camera[3];
  return output;
}
