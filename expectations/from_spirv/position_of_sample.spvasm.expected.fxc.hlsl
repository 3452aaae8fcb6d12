static float2 color = (float2)0;
static float4 gl_FragCoord = (float4)0;
static int gl_SampleID = 0;

struct Outputs {
  float2 color : SV_Target0;
};

Outputs main(
    noperspective sample float4 input_position : SV_Position,
    uint input_sample_index : SV_SampleIndex) {
  Outputs output;
  float4 position = float4(input_position.xyz, 1.0f / input_position.w);
  uint sample_index = input_sample_index;
  gl_FragCoord = position;
  gl_SampleID = asint(sample_index);
  color = gl_FragCoord.xy * float(gl_SampleID);
  output.color = color;
  return output;
}
