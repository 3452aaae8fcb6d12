// flags: --wgsl-dialect wgpu --disable-robustness
// flags hlsl: --hlsl-shader-model 6.5
// no stand-in hlsl: glslang lacks shader model 6.5
// Even with no guards, only what an intersection has is read.
enable wgpu_ray_query;

@group(0) @binding(0) var scene: acceleration_structure;

@fragment
fn main(@location(0) origin: vec3f) -> @location(0) f32 {
  var query: ray_query;
  rayQueryInitialize(&query, scene, RayDesc(RAY_FLAG_CULL_OPAQUE, 3, 0.5, 90, origin, vec3f(0, 0, 1)));
  while rayQueryProceed(&query) {
    if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      rayQueryGenerateIntersection(&query, 2);
    }
  }
  let hit = rayQueryGetCommittedIntersection(&query);
  return hit.t * hit.barycentrics.x;
}
