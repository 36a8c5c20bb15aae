// A small kernel with one of each kind of type, to seed the fuzzers.
enum Side { Left, Right };
struct Node { Node* next; float weight[2]; Side side; bool seen; };

__device__ float first(const Node& node) { return node.weight[0]; }

extern "C" __global__ void k(Node* nodes, unsigned n)
{
    __shared__ float tile[2][3];
    for (int i = 0; i < n; i++) {
        Node copy = nodes[i];
        tile[1][i] = first(copy);
    }
}
