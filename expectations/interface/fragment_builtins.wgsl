@fragment fn main(@builtin(position) p: vec4f, @builtin(front_facing) front: bool) -> @location(0) vec4f {
  return select(-p, p, front);
}
