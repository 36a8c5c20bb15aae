int main() { return cudaIpcCloseMemHandle(0); }
