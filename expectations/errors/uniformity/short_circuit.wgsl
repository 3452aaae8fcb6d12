@fragment fn main(@location(0) x: f32) { _ = x > 0 && dpdy(x) > 0; }
