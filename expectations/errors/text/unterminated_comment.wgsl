/* outer /* nested */ still open
const a = 1;
