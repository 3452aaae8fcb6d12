// What it costs to start any program.
int main() { return 0; }
