RWTexture2D<float4> picture : register(u0, space0);

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
};

[numthreads(1, 1, 1)]
void main(Inputs input) {
  uint3 global_invocation_id = input.global_invocation_id;
  picture[uint2(asint(global_invocation_id).xy)] = (float4)1.0f;
}
