#version 450
layout(local_size_x = 16) in;

struct Light {
  vec3 color;
  float power;
  mat2 turn;
};
layout(std140, set = 0, binding = 0) uniform Scene {
  float weights[3];
  layout(row_major) mat3x2 project;
  Light lights[2];
} scene;
layout(std430, set = 1, binding = 3) buffer Results { vec4 results[]; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  Light light = scene.lights[i % 2u];
  results[i] = vec4(scene.project * light.color * scene.weights[i % 3u],
                    light.turn * vec2(light.power, float(results.length())));
}
