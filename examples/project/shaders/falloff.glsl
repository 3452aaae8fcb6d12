float falloff(float distance, float reach) {
  return clamp(1.0 - distance / reach, 0.0, 1.0);
}
