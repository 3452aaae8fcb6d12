// flags: --overrides count=-1,scal=2
override count: u32;
override scale: f32;
