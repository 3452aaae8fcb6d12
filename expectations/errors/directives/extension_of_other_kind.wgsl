enable unrestricted_pointer_parameters;
requires f16;
