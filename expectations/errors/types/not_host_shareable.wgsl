struct Flags { on: bool }
struct Settings { scale: f32, flags: array<Flags, 2> }
@group(0) @binding(0) var<storage> settings: Settings;
