@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var sky: texture_cube<f32>;

@fragment
fn main() -> @location(0) vec4u {
  return vec4u(textureDimensions(layers, 1) + textureDimensions(sky), textureNumLayers(layers), textureNumLevels(sky));
}
