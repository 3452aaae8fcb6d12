var<private> a: array<array<i32>, 2>;
var<private> b: array<sampler, 2>;
