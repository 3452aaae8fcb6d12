struct modf_result_f32 {
  float fract;
  float whole;
};

RWByteAddressBuffer Data_1 : register(u0, space0);

void split(float x, inout float whole, inout float sum) {
  float _1 = trunc(x);
  modf_result_f32 _2 = {x - _1, _1};
  whole = _2.whole;
  sum += _2.fract;
}

[numthreads(1, 1, 1)]
void main() {
  float param = asfloat(Data_1.Load(0u));
  float param_1 = asfloat(Data_1.Load(4u));
  float param_2 = 0.0f;
  split(param, param_2, param_1);
  Data_1.Store(0u, asuint(param_2));
  Data_1.Store(4u, asuint(param_1));
}
