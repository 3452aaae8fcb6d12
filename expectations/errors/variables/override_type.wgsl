override a: vec2f;
override b;
var<private> v = 1;
override c = v;
