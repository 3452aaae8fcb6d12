#version 460
// Makes a quad of a triangle. After the barrier one invocation reads what the others wrote.
layout(vertices = 4) out;
layout(location = 0) in vec3 tints[];
layout(location = 0) out vec3 corner_tints[];
layout(location = 1) patch out vec4 mean;

void main() {
  int i = gl_InvocationID;
  vec4 opposite = gl_in[1].gl_Position + gl_in[2].gl_Position - gl_in[0].gl_Position;
  gl_out[gl_InvocationID].gl_Position = i < gl_PatchVerticesIn ? gl_in[i % 3].gl_Position : opposite;
  corner_tints[gl_InvocationID] = tints[i % 3] + i;
  gl_TessLevelOuter[i] = 2 + i;
  barrier();
  if (i == 0) {
    mean = vec4(0, 0, 0, gl_PrimitiveID);
    for (int j = 0; j < 4; ++j) mean.rgb += corner_tints[j] / 4;
    gl_TessLevelInner[0] = 3;
    gl_TessLevelInner[1] = gl_TessLevelOuter[3];
  }
}
