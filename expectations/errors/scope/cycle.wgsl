const a = b;
const b = c + 1;
const c = a;
struct Node { next: Node }
