REFUSED
ninth_target.wgsl:1:14: error: 'main' has an output at location 8, but Direct3D's last render target is SV_Target7
    1 | @fragment fn main() -> @location(8) f32 { return 1; }
      |              ^^^^
