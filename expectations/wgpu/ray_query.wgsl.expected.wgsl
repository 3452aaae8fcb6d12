REFUSED
ray_query.wgsl:7:27: error: WGSL has no ray queries, which the 'type' of 'scene' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
    7 | @group(0) @binding(0) var scene: acceleration_structure;
      |                           ^^^^^
ray_query.wgsl:12:3: error: WGSL has no ray queries, which 'rayQueryInitialize' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
   12 |   rayQueryInitialize(&query, scene, RayDesc(RAY_FLAG_CULL_OPAQUE, 3, 0.5, 90, origin, vec3f(0, 0, 1)));
      |   ^^^^^^^^^^^^^^^^^^
ray_query.wgsl:13:9: error: WGSL has no ray queries, which 'rayQueryProceed' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
   13 |   while rayQueryProceed(&query) {
      |         ^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: WGSL has no ray queries, which 'rayQueryType' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: WGSL has no ray queries, which 'rayQueryObjectToWorld' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: WGSL has no ray queries, which 'rayQueryT' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: WGSL has no ray queries, which 'rayQueryBarycentrics' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:15:7: error: WGSL has no ray queries, which 'rayQueryGenerate' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
   15 |       rayQueryGenerateIntersection(&query, 2);
      |       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:18:13: error: WGSL has no ray queries, which 'rayQueryType' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
   18 |   let hit = rayQueryGetCommittedIntersection(&query);
      |             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:18:13: error: WGSL has no ray queries, which 'rayQueryT' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
   18 |   let hit = rayQueryGetCommittedIntersection(&query);
      |             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:18:13: error: WGSL has no ray queries, which 'rayQueryBarycentrics' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
   18 |   let hit = rayQueryGetCommittedIntersection(&query);
      |             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
