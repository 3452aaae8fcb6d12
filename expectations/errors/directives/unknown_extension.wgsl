enable f17;
requires pointer_composite_acess;
