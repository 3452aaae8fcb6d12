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

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  output.frag_color = main_body(input_x);
  return output;
}
