REFUSED
bitcasts.wgsl:16:83: error: f16 needs shader model 6.2, which FXC lacks: use --format hlsl --hlsl-shader-model 6.2
   16 |   result.u.x = bitcast<u32>(source.i.x) + bitcast<u32>(source.f.x) + bitcast<u32>(source.h.xy);
      |                                                                                   ^^^^^^
