REFUSED
f16_arithmetic.wgsl:4:32: error: f16 needs shader model 6.2, which FXC lacks: use --format hlsl --hlsl-shader-model 6.2
    4 | @fragment fn main(@location(0) v: vec2h) -> @location(0) vec4h {
      |                                ^
