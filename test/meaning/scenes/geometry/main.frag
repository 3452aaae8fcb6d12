#version 460
layout(location = 0) in vec3 tint;
layout(location = 1) flat in int number;
layout(location = 0) out vec4 color;

void main() { color = vec4(tint, 100 * number + gl_PrimitiveID); }
