REFUSED
quad_operations.wgsl:3:16: error: quadBroadcast needs shader model 6.0, which FXC lacks: use --format hlsl
    3 |   return vec4f(quadBroadcast(x, 2), quadSwapX(x), quadSwapY(x), quadSwapDiagonal(x));
      |                ^^^^^^^^^^^^^
quad_operations.wgsl:3:37: error: quadSwapX needs shader model 6.0, which FXC lacks: use --format hlsl
    3 |   return vec4f(quadBroadcast(x, 2), quadSwapX(x), quadSwapY(x), quadSwapDiagonal(x));
      |                                     ^^^^^^^^^
quad_operations.wgsl:3:51: error: quadSwapY needs shader model 6.0, which FXC lacks: use --format hlsl
    3 |   return vec4f(quadBroadcast(x, 2), quadSwapX(x), quadSwapY(x), quadSwapDiagonal(x));
      |                                                   ^^^^^^^^^
quad_operations.wgsl:3:65: error: quadSwapDiagonal needs shader model 6.0, which FXC lacks: use --format hlsl
    3 |   return vec4f(quadBroadcast(x, 2), quadSwapX(x), quadSwapY(x), quadSwapDiagonal(x));
      |                                                                 ^^^^^^^^^^^^^^^^
