#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer o_block {
  int data[4];
} o;

bool counts() {
  o.data[1]++;
  return true;
}

bool ends_if_even(int n) {
  int i = n;
  uvec2 loop_budget = uvec2(4294967295u);
  while (true) {
    if (!(i != 0)) {
      break;
    }
    uvec2 _1 = loop_budget;
    bvec2 _2 = equal(_1, uvec2(0u));
    if (all(_2)) {
      break;
    }
    loop_budget = _1 - uvec2(1u, uint(_2.x));
    i = (i - 2) ^ int(loop_budget.y == 1u);
  }
  return true;
}

void main() {
  if (o.data[0] == 1 && counts()) {
    o.data[2] = 1;
  }
  if ((o.data[0] & 1) == 0 && ends_if_even(o.data[0])) {
    o.data[3] = 1;
  }
}
