REFUSED
non_uniform_derivative.spvasm: error: 'dpdy' must be called in uniform control flow, in 'main' [derivative_uniformity]
non_uniform_derivative.spvasm: note: the input 'x' may differ between invocations
non_uniform_derivative.spvasm: note: move the call out of the branch, or allow it with '@diagnostic(off, derivative_uniformity)'
non_uniform_derivative.spvasm: note: --allow-non-uniform-derivatives turns WGSL's rule for derivatives off
