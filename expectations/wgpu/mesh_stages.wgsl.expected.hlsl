// Entry point 'plan'
struct length_block {
  uint value;
};

groupshared length_block length_1;
static uint local_invocation_index = 0u;
static uint3 counts = (uint3)0;
groupshared uint3 first_counts;

uint3 plan_body() {
  length_1.value = length_1.value + 8u;
  return uint3(2u, 1u, 1u);
}

void plan_body_1() {
  length_1.value = 0u;
  GroupMemoryBarrierWithGroupSync();
  uint3 _1 = plan_body();
  counts = uint3(_1.x, _1.y, _1.z);
}

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(1, 1, 1)]
void plan(Inputs input) {
  local_invocation_index = input.local_invocation_index;
  plan_body_1();
  if (local_invocation_index == 0u) {
    first_counts = counts;
  }
  GroupMemoryBarrierWithGroupSync();
  uint3 _1 = first_counts;
  DispatchMesh(_1.x, _1.y, _1.z, length_1);
}

// Entry point 'draw'
struct Vertex {
  float4 position;
};

struct Line {
  uint2 ends;
  bool hidden;
  uint material;
};

struct Strip {
  uint vertex_count;
  uint line_count;
  Vertex vertices_1[9];
  Line lines[8];
};

struct length_block {
  uint value;
};

groupshared Strip strip;

void draw_body(uint i, length_block length_1) {
  strip.vertices_1[i + 1u].position = float4(float(i), 0.0f, 0.0f, 1.0f);
  Line _1 = {uint2(i, i + 1u), i == 3u, i};
  strip.lines[i] = _1;
  if (i != 0u) {
    return;
  }
  strip.vertex_count = length_1.value + 1u;
  strip.line_count = length_1.value;
}

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

struct Outputs {
  float4 position : SV_Position;
};

struct Primitive {
  nointerpolation uint material : TEXCOORD0;
  bool hidden : SV_CullPrimitive;
};

[outputtopology("line")]
[numthreads(4, 2, 1)]
void draw(Inputs input,
    in payload length_block length_2,
    out vertices Outputs output[9],
    out primitives Primitive primitive[8],
    out indices uint2 line_indices[8]) {
  uint i = input.local_invocation_index;
  if (i < 1u) {
    strip.vertex_count = 0u;
    strip.line_count = 0u;
  }
  for (uint i_1 = 0u; i_1 < 9u; i_1 += 8u) {
    uint _1 = i_1 + i;
    if (_1 < 9u) {
      strip.vertices_1[_1] = (Vertex)0;
    }
  }
  strip.lines[i] = (Line)0;
  GroupMemoryBarrierWithGroupSync();
  draw_body(i, length_2);
  GroupMemoryBarrierWithGroupSync();
  uint _2 = strip.vertex_count;
  uint _3 = strip.line_count;
  SetMeshOutputCounts(min(_2, 9u), min(_3, 8u));
  uint _4 = min(_2, 9u);
  for (uint i_2 = i; i_2 < _4; i_2 += 8u) {
    uint _5 = i_2;
    output[_5].position = strip.vertices_1[_5].position;
  }
  uint _6 = min(_3, 8u);
  for (uint i_3 = i; i_3 < _6; i_3 += 8u) {
    uint _7 = i_3;
    line_indices[_7] = min(strip.lines[_7].ends, (uint2)8u);
    primitive[_7].hidden = strip.lines[_7].hidden;
    primitive[_7].material = strip.lines[_7].material;
  }
}

// Entry point 'shade'
struct Inputs {
  nointerpolation uint material : TEXCOORD0;
};

struct Outputs {
  uint frag_color : SV_Target0;
};

Outputs shade(Inputs input) {
  Outputs output;
  output.frag_color = input.material;
  return output;
}
