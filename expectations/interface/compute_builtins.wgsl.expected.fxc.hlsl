RWByteAddressBuffer out_1 : register(u0, space0);
cbuffer internal_values_cbuffer : register(b1, space0) {
  uint4 internal_values[1];
};

struct Inputs {
  uint3 local_invocation_id : SV_GroupThreadID;
  uint3 workgroup_id : SV_GroupID;
};

[numthreads(2, 3, 4)]
void main(Inputs input) {
  uint3 local = input.local_invocation_id;
  uint3 group = input.workgroup_id;
  uint3 groups = internal_values[0].xyz;
  uint3 _1 = local + group * groups;
  [loop] while (true) {
    out_1.Store3(0u, _1);
    break;
  }
}
