REFUSED
ray_query.wgsl:7:27: error: type needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
    7 | @group(0) @binding(0) var scene: acceleration_structure;
      |                           ^^^^^
ray_query.wgsl:12:3: error: rayQueryInitialize needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   12 |   rayQueryInitialize(&query, scene, RayDesc(RAY_FLAG_CULL_OPAQUE, 3, 0.5, 90, origin, vec3f(0, 0, 1)));
      |   ^^^^^^^^^^^^^^^^^^
ray_query.wgsl:13:9: error: rayQueryProceed needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   13 |   while rayQueryProceed(&query) {
      |         ^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: rayQueryType needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: rayQueryObjectToWorld needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: rayQueryT needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:14:8: error: rayQueryBarycentrics needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   14 |     if rayQueryGetCandidateIntersection(&query).kind == RAY_QUERY_INTERSECTION_AABB {
      |        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:15:7: error: rayQueryGenerate needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   15 |       rayQueryGenerateIntersection(&query, 2);
      |       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:18:13: error: rayQueryType needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   18 |   let hit = rayQueryGetCommittedIntersection(&query);
      |             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:18:13: error: rayQueryT needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   18 |   let hit = rayQueryGetCommittedIntersection(&query);
      |             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
ray_query.wgsl:18:13: error: rayQueryBarycentrics needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   18 |   let hit = rayQueryGetCommittedIntersection(&query);
      |             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
