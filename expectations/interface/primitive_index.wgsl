enable primitive_index;
@fragment fn main(@builtin(front_facing) front: bool, @builtin(primitive_index) primitive: u32) -> @location(0) u32 {
  return primitive + u32(front);
}
