var<private> loop: i32;
