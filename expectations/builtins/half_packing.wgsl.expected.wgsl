@group(0) @binding(0) var<storage, read_write> word: u32;

@compute @workgroup_size(1)
fn main() {
  word = pack2x16float(unpack2x16float(word).yx);
}
