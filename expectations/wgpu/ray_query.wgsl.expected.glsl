REFUSED
ray_query.wgsl:7:27: error: GLSL for OpenGL has no ray queries, which the 'type' of 'scene' needs; use --glsl-version vulkan
    7 | @group(0) @binding(0) var scene: acceleration_structure;
      |                           ^^^^^
ray_query.wgsl:12:3: error: GLSL for OpenGL has no ray queries, which 'rayQueryInitialize' needs; use --glsl-version vulkan
   12 |   rayQueryInitialize(&query, scene, RayDesc(RAY_FLAG_CULL_OPAQUE, 3, 0.5, 90, origin, vec3f(0, 0, 1)));
      |   ^^^^^^^^^^^^^^^^^^
ray_query.wgsl:13:9: error: GLSL for OpenGL has no ray queries, which 'rayQueryProceed' needs; use --glsl-version vulkan
   13 |   while rayQueryProceed(&query) {
      |         ^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: GLSL for OpenGL has no ray queries, which 'rayQueryType' needs; use --glsl-version vulkan
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: GLSL for OpenGL has no ray queries, which 'rayQueryObjectToWorld' needs; use --glsl-version vulkan
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: GLSL for OpenGL has no ray queries, which 'rayQueryT' needs; use --glsl-version vulkan
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: GLSL for OpenGL has no ray queries, which 'rayQueryBarycentrics' needs; use --glsl-version vulkan
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:15:7: error: GLSL for OpenGL has no ray queries, which 'rayQueryGenerate' needs; use --glsl-version vulkan
   15 |       rayQueryGenerateIntersection(&query, 2);
      |       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:18:13: error: GLSL for OpenGL has no ray queries, which 'rayQueryType' needs; use --glsl-version vulkan
   18 |   let hit = rayQueryGetCommittedIntersection(&query);
      |             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:18:13: error: GLSL for OpenGL has no ray queries, which 'rayQueryT' needs; use --glsl-version vulkan
   18 |   let hit = rayQueryGetCommittedIntersection(&query);
      |             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:18:13: error: GLSL for OpenGL has no ray queries, which 'rayQueryBarycentrics' needs; use --glsl-version vulkan
   18 |   let hit = rayQueryGetCommittedIntersection(&query);
      |             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
