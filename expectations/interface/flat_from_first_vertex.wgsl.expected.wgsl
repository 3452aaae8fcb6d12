@fragment
fn main(@location(0) @interpolate(flat) id: i32) -> @location(0) i32 {
  return id;
}
