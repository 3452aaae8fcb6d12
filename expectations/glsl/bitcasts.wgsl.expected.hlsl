ByteAddressBuffer source : register(t0, space0);
RWByteAddressBuffer result : register(u1, space0);

[numthreads(1, 1, 1)]
void main() {
  uint4 _1 = uint4(asuint16(source.Load<float16_t4>(24u)));
  result.Store2(0u, source.Load2(8u) + asuint(asint(asfloat(source.Load2(16u)))) + (_1.xz | (_1.yw << 16u)));
  uint2 _2 = uint2(asuint16(source.Load<float16_t4>(24u).xy));
  result.Store(8u, asuint(asint(source.Load(0u))) + asuint(asfloat(source.Load(16u))) + (_2.x | (_2.y << 16u)));
  uint4 _3 = uint4(asuint16(source.Load<float16_t4>(24u)));
  result.Store2(16u, asuint(asfloat(asint(source.Load2(0u))) + asfloat(source.Load2(8u)) + asfloat(_3.xz | (_3.yw << 16u))));
  result.Store<float16_t4>(24u, asfloat16(uint16_t4(source.Load2(16u).xxyy >> uint4(0u, 16u, 0u, 16u))) + float16_t4(asfloat16(uint16_t2((uint2)source.Load(4u) >> uint2(0u, 16u))), 0.0h, 1.0h));
}
