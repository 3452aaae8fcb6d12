enable subgroups;
@fragment fn main(@location(0) x: f32) -> @location(0) vec4f {
  return vec4f(quadBroadcast(x, 2), quadSwapX(x), quadSwapY(x), quadSwapDiagonal(x));
}
