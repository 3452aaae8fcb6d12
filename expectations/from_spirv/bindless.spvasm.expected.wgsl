REFUSED
bindless.spvasm: error: the unsized descriptor array 'maps' has an index that is no constant, and each element needs a binding of its own; give its length with --binding-array-size 0,0=N
