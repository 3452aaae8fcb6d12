#version 460
// Each invocation emits the triangle at its own size, and then a tag at one corner.
layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 6) out;
layout(location = 0) in Vertex { vec3 tint; flat int number; } vertices[];
layout(location = 0) out vec3 tint;
layout(location = 1) flat out int number;
out float gl_ClipDistance[1];

void emit(int i, vec4 position) {
  gl_Position = position;
  gl_ClipDistance[0] = 0.7 - position.x;
  gl_PrimitiveID = 3 * gl_PrimitiveIDIn + gl_InvocationID;
  tint = vertices[i].tint + gl_InvocationID;
  number = vertices[2].number;
  EmitVertex();
}

void main() {
  vec4 centre = (gl_in[0].gl_Position + gl_in[1].gl_Position + gl_in[2].gl_Position) / 3;
  for (int i = 0; i < 3; ++i) emit(i, mix(gl_in[i].gl_Position, centre, 0.5 * gl_InvocationID));
  EndPrimitive();
  for (int i = 0; i < 3; ++i)
    emit(2 - i, gl_in[gl_InvocationID].gl_Position + 0.2 * vec4(i & 1, i >> 1, 0, 0));
}
