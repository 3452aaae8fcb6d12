struct depth_block {
  float value;
};

static depth_block depth = (depth_block)0;

[shader("intersection")]
void main() {
  float _1 = RayTCurrent();
  float far = _1;
  depth.value = ObjectRayOrigin().z;
  if (ReportHit(RayTMin(), 1u, depth)) {
    float _2 = RayTCurrent();
    ReportHit(far - _2, 2u, depth);
  }
}
