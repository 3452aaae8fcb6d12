RWByteAddressBuffer out_1 : register(u0, space0);
cbuffer internal_values_cbuffer : register(b1, space0) {
  uint4 internal_values[1];
};

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
  uint3 workgroup_id : SV_GroupID;
};

[numthreads(2, 3, 1)]
void main(Inputs input) {
  uint3 _1 = internal_values[0].xyz;
  uint invocation = (input.global_invocation_id.z * (_1.y * 3u) + input.global_invocation_id.y) * (_1.x * 2u) + input.global_invocation_id.x;
  uint group = (input.workgroup_id.z * _1.y + input.workgroup_id.y) * _1.x + input.workgroup_id.x;
  uint2 _2 = uint2(invocation, group);
  [loop] while (true) {
    out_1.Store2(0u, _2);
    break;
  }
}
