struct a {
  float b;
};

cbuffer d : register(b0, space0) {
  a b;
};

float c(float e) {
  return e * b.b;
}

struct g {
  float b : SV_Target0;
};

g paint(
    float h : TEXCOORD0) {
  g f;
  f.b = c(h);
  return f;
}
