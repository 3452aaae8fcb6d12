#version 310 es
#extension GL_EXT_geometry_shader : require
layout(triangles) in;
layout(triangle_strip) out;
layout(max_vertices = 3) out;
layout(invocations = 2) in;

layout(location = 0) in vec2 in_uv[];
layout(location = 1) in float in_weights_0[];
layout(location = 2) in float in_weights_1[];
layout(location = 0) out vec2 out_uv;
layout(location = 1) out float out_weights_0;
layout(location = 2) out float out_weights_1;
vec4 own_position = vec4(0.0);

void emit(int i) {
  float _1 = gl_in[i].gl_Position.w;
  own_position = vec4(gl_in[i].gl_Position.x, -gl_in[i].gl_Position.y, (gl_in[i].gl_Position.z + _1) * 0.5, _1);
  vec4 _2 = own_position;
  float _3 = _2.w;
  gl_Position = vec4(_2.x, -_2.y, 2.0 * _2.z - _3, _3);
  own_position.x = own_position.x + 1.0;
  vec4 _4 = own_position;
  float _5 = _4.w;
  gl_Position = vec4(_4.x, -_4.y, 2.0 * _4.z - _5, _5);
  gl_Layer = gl_InvocationID;
  out_uv = in_uv[i];
  float _6 = float[2](in_weights_0[i], in_weights_1[i])[min(uint(gl_PrimitiveIDIn), 1u)];
  switch (gl_InvocationID) {
    case 0: {
      out_weights_0 = _6;
      break;
    }
    default: {
      out_weights_1 = _6;
      break;
    }
  }
  EmitVertex();
}

void main() {
  for (int i = 0; i < 3; i++) {
    int param = i;
    emit(param);
  }
  EndPrimitive();
}
