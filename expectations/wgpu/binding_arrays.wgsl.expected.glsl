REFUSED
binding_arrays.wgsl:5:27: error: GLSL ES has no non-uniform indexing of descriptor arrays, which the 'binding_array' of 'layers' needs; use desktop GLSL (--glsl-desktop)
    5 | @group(0) @binding(0) var layers: binding_array<texture_2d<f32>, 2>;
      |                           ^^^^^^
