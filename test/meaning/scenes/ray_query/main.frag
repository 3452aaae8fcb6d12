#version 460
#extension GL_EXT_ray_query : require
// Cuts a corner from each triangle that is not opaque, and finds a ball in the box.
layout(set = 0, binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;

void consider(rayQueryEXT query) {
  if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT) {
    if (rayQueryGetIntersectionBarycentricsEXT(query, false).x < 0.6)
      rayQueryConfirmIntersectionEXT(query);
    return;
  }
  vec3 origin = rayQueryGetIntersectionObjectRayOriginEXT(query, false);
  float height = 1 - dot(origin.xy, origin.xy);
  float speed = rayQueryGetIntersectionObjectRayDirectionEXT(query, false).z;
  if (height > 0) rayQueryGenerateIntersectionEXT(query, (-origin.z - height) / speed);
}

void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, gl_RayFlagsNoneEXT, 0xFF, vec3(at, 0), 0.25, vec3(0, 0, 1), 9);
  while (rayQueryProceedEXT(query)) consider(query);
  uint type = rayQueryGetIntersectionTypeEXT(query, true);
  color = vec4(rayQueryGetWorldRayOriginEXT(query).xy, rayQueryGetRayTMinEXT(query), type);
  if (type == gl_RayQueryCommittedIntersectionNoneEXT) return;
  color.x = rayQueryGetIntersectionTEXT(query, true);
  color.y = 100 * rayQueryGetIntersectionInstanceCustomIndexEXT(query, true) +
            10 * rayQueryGetIntersectionInstanceIdEXT(query, true) +
            rayQueryGetIntersectionPrimitiveIndexEXT(query, true);
  color.z = rayQueryGetIntersectionObjectToWorldEXT(query, true)[3].z +
            rayQueryGetIntersectionWorldToObjectEXT(query, true)[0].x;
  if (type == gl_RayQueryCommittedIntersectionTriangleEXT)
    color.w = rayQueryGetIntersectionBarycentricsEXT(query, true).y;
}
