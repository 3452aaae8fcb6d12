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
  float b : TEXCOORD0;
};

struct h {
  float b : SV_Target0;
};

h paint(g e) {
  h f;
  f.b = c(e.b);
  return f;
}
