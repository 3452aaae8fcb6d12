const __a = 1;
const _ = 2;
