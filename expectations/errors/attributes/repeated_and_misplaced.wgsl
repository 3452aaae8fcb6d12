@fragment @fragment fn a() {}
@location(0) fn b() {}
@size(4) var<private> c: i32;
