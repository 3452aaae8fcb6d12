var<private> filter: i32;
