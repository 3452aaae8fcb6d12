REFUSED
descriptor_array_of_rows.spvasm: error: with these overrides the size is 0, but it must be positive
