#version 460
#extension GL_EXT_mesh_shader : require
layout(location = 0) in vec3 tint;
layout(location = 1) perprimitiveEXT in float shade;
layout(location = 0) out vec4 color;

void main() { color = vec4(tint, shade + 10 * gl_PrimitiveID); }
