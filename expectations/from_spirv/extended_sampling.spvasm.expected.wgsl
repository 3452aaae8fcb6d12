REFUSED
extended_sampling.spvasm: error: WGSL cannot compare with a bias, a gradient or a level other than 0; bind a view whose first level is the one to compare with
extended_sampling.spvasm: error: WGSL cannot compare with a bias, a gradient or a level other than 0; bind a view whose first level is the one to compare with
extended_sampling.spvasm: error: WGSL cannot compare with a bias, a gradient or a level other than 0; bind a view whose first level is the one to compare with
