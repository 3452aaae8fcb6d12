// What every texture holds. No flip or turn leaves it the same.
const SIDE = 256;
const CELL = 32;

const texels = new Uint8Array(SIDE * SIDE * 4);
for (let y = 0; y < SIDE; ++y) {
  for (let x = 0; x < SIDE; ++x) {
    const shade = (x ^ y) & CELL ? 1 : 0.62;
    texels.set([(40 + x * 0.8) * shade, (70 + y * 0.7) * shade, 235 * shade, 255], (y * SIDE + x) * 4);
  }
}

export const testCard = { side: SIDE, texels };
