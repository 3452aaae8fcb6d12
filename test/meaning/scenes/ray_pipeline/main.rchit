#version 460
#extension GL_EXT_ray_tracing : require
struct Hit { vec4 color; int visits; };
layout(location = 0) rayPayloadInEXT Hit hit;
layout(shaderRecordEXT, std430) buffer Record { vec4 material; };
hitAttributeEXT vec2 where;

void main() {
  hit.color = material + vec4(where, gl_HitTEXT + gl_ObjectToWorldEXT[3].x,
                              gl_InstanceCustomIndexEXT + gl_HitKindEXT + gl_PrimitiveID);
}
