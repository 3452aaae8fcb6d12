REFUSED
position_of_sample.spvasm: error: entry point 'main' shades each sample and reads FragCoord, which is then the sample's position, but WGSL gives the pixel's centre; use only floor(gl_FragCoord.xy), or pass the position in an input that is interpolated at the sample
