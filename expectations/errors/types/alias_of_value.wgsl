const n = 1;
alias A = n;
alias B = B;
