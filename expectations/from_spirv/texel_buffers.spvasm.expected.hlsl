RWBuffer<float4> sums : register(u1, space0);
Buffer<float4> weights : register(t0, space0);

uint texture_size(Buffer<float4> image) {
  uint info;
  image.GetDimensions(info);
  return info;
}

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
};

[numthreads(1, 1, 1)]
void main(Inputs input) {
  uint3 global_invocation_id = input.global_invocation_id;
  int i = asint(global_invocation_id.x);
  float4 _1 = weights.Load(int(min(uint(i), texture_size(weights) - 1u)));
  sums[uint(i)] = _1 * float(asint(texture_size(weights)));
}
