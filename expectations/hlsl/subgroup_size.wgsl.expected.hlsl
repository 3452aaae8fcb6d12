[WaveSize(32)]
[numthreads(32, 1, 1)]
void main() {
}
