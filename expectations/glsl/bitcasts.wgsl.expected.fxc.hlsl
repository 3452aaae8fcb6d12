REFUSED
bitcasts.wgsl:15:83: error: f16 needs shader model 6.2, which FXC lacks: use --format hlsl --hlsl-shader-model 6.2
   15 |   result.i = bitcast<vec2i>(source.u) + bitcast<vec2i>(source.f) + bitcast<vec2i>(source.h);
      |                                                                                   ^^^^^^
