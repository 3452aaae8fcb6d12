struct Twice { a: i32, a: u32 }
struct Early { items: array<i32>, count: u32 }
struct Opaque { picture: texture_2d<f32> }
