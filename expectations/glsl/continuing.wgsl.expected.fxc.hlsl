RWByteAddressBuffer numbers : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint i = 0u;
  {
    bool last;
    for (bool again = false;; again = true) {
      if (again) {
        i++;
        if (last) {
          break;
        }
      }
      last = i >= 15u;
      if (numbers.Load(min(i, 15u) * 4u) == 0u) {
        continue;
      }
      uint _1 = min(i, 15u);
      numbers.Store(_1 * 4u, numbers.Load(_1 * 4u) - 1u);
    }
  }
}
