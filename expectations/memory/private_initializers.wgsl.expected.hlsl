static float2 zeroed[2] = (float2[2])0;
static float2 given = float2(1.0f, 2.0f);

struct Outputs {
  float2 frag_color : SV_Target0;
};

Outputs main() {
  Outputs output;
  zeroed[1] += given;
  output.frag_color = zeroed[1];
  return output;
}
