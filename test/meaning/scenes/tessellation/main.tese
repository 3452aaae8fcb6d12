#version 460
layout(quads, fractional_even_spacing, cw) in;
layout(location = 0) in vec3 corner_tints[];
layout(location = 1) patch in vec4 mean;
layout(location = 0) out vec4 tint;

void main() {
  vec2 at = gl_TessCoord.xy;
  gl_Position = mix(mix(gl_in[0].gl_Position, gl_in[1].gl_Position, at.x),
                    mix(gl_in[2].gl_Position, gl_in[3].gl_Position, at.x), at.y);
  // Not linear, so that the picture shows where the vertices are.
  tint = mean + vec4(corner_tints[at.x < 0.4 ? 1 : 3] * at.y * at.y, gl_TessLevelInner[1]);
}
