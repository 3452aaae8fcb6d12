static uint count = 0u;

uint bump() {
  count++;
  return count;
}

struct Outputs {
  uint frag_color : SV_Target0;
};

Outputs main() {
  Outputs output;
  bump();
  output.frag_color = count;
  return output;
}
