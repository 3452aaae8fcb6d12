struct weights_block {
  float2 value;
};

struct color_block {
  float4 value;
};

static bool ended = false;
static bool ignores_hit = false;
static bool ends_search = false;

float opacity(weights_block weights) {
  if (weights.value.x < 0.5f) {
    ignores_hit = true;
    ended = true;
    return 0.0f;
  }
  return weights.value.y;
}

void main_body(inout color_block color, weights_block weights) {
  float _1 = opacity(weights);
  if (ended) {
    return;
  }
  color.value = float4(ObjectToWorld4x3()[3], _1);
  if (asint(InstanceID()) == asint(PrimitiveIndex())) {
    ends_search = true;
    ended = true;
    return;
  }
}

[shader("anyhit")]
void main(
    inout color_block color,
    weights_block weights) {
  main_body(color, weights);
  if (ignores_hit) {
    IgnoreHit();
  }
  if (ends_search) {
    AcceptHitAndEndSearch();
  }
}
