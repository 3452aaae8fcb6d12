#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  int x;
} Data_1;

void main() {
  uvec2 loop_budget = uvec2(4294967295u);
  {
    for (bool again = false;; again = true) {
      if (again) {
        int _1 = Data_1.x + 1;
        Data_1.x = _1;
        if (!(_1 < 9)) {
          break;
        }
      }
      uvec2 _2 = loop_budget;
      bvec2 _3 = equal(_2, uvec2(0u));
      if (all(_3)) {
        break;
      }
      loop_budget = _2 - uvec2(1u, uint(_3.x));
      if (Data_1.x == 5) {
        continue;
      }
      Data_1.x = Data_1.x + 2;
    }
  }
}
