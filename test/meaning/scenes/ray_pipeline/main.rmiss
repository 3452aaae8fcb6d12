#version 460
#extension GL_EXT_ray_tracing : require
struct Hit { vec4 color; int visits; };
layout(location = 0) rayPayloadInEXT Hit hit;

void main() { hit.color = vec4(gl_WorldRayOriginEXT.xy, gl_RayTminEXT, gl_RayTmaxEXT); }
