const a = pack2x16float(vec2f(70000));
const b = quantizeToF16(70000f);
