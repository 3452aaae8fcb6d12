struct Stack {
  float items[4];
  uint size;
};

RWByteAddressBuffer data : register(u0, space0);

void push(inout Stack stack, float item) {
  stack.items[stack.size & 3u] = item;
  stack.size++;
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
    switch (lane) {
      case 0u: {
        continue;
      }
      default: {
        point_1[i] *= 2.0f;
        break;
      }
    }
    switch (i) {
      default: {
        push(stack, point_1[i]);
        break;
      }
    }
  }
  data.Store3(lane * 16u, asuint(point_1 + stack.items[lane]));
}
