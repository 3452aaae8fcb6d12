override scale = 2.0;
var<private> zeroed: array<vec2f, 2>;
var<private> given = vec2(1, scale);
@fragment fn main() -> @location(0) vec2f { zeroed[1] += given; return zeroed[1]; }
