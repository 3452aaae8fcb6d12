diagnostic(loud, derivative_uniformity);
