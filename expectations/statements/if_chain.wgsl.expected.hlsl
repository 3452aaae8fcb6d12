float main_body(float x) {
  if (x < 0.0f) {
    return 0.0f;
  } else if (x < 1.0f) {
    return x;
  } else if (!(x < 2.0f)) {
    return 2.0f;
  }
  return 1.0f;
}

struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = main_body(input.x);
  return output;
}
