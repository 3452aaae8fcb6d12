struct Stack {
  float items[4];
  uint size;
};

RWByteAddressBuffer data : register(u0, space0);

void push(inout Stack stack, float item) {
  Stack copy[1];
  copy[0] = stack;
  copy[0].items[copy[0].size & 3u] = item;
  copy[0].size++;
  stack = copy[0];
}

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(4, 1, 1)]
void main(Inputs input) {
  uint lane = input.local_invocation_index;
  Stack stack = (Stack)0;
  float3 point_1 = asfloat(data.Load3(lane * 16u));
  for (uint i = 0u; i < 3u; i++) {
    if (lane == 0u) {
      continue;
    } else {
      uint _1 = i;
      point_1 = (uint3)_1 == uint3(0u, 1u, 2u) ? (float3)(point_1[_1] * 2.0f) : point_1;
    }
    push(stack, point_1[i]);
  }
  data.Store3(lane * 16u, asuint(point_1 + stack.items[lane]));
}
