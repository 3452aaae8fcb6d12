RWByteAddressBuffer o : register(u0, space0);
static uint n = 0u;
static uint a[4] = (uint[4])0;

uint next() {
  n++;
  return n;
}

void moves_the_index(inout uint p) {
  n = 2u;
  p = 9u;
}

[numthreads(1, 1, 1)]
void main() {
  uint _1 = next() & 3u;
  uint _2 = a[_1];
  a[_1] = _2 + next();
  uint _3 = next();
  uint _4 = _3 - next();
  o.Store(0u, _4);
  uint _5 = min(n, 3u);
  moves_the_index(a[_5]);
  o.Store(4u, a[1]);
}
