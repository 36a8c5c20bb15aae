// The cuBLAS calls against which courses check their kernels, served by a BLAS on the CPU. Not
// every toolkit has cuBLAS's headers, so its handles are void* here, and its enumerations int.

#include "cuda/runtime/Runtime.h"

#include <cblas.h>

using namespace ww;
using namespace ww::runtime;

namespace {

enum class Status : int {
    Success = 0,
    NotInitialised = 1,
    InvalidValue = 7,
    ExecutionFailed = 13
}; // NOLINT(performance-enum-size)

struct Handle {
    cudaStream_t stream = nullptr;
};

/// The arrays of one call.
class Operands {
public:
    explicit Operands(Runtime& runtime) : m_runtime(runtime) {}

    /// Columns lie `pitch` elements apart. A T that is const is read, and any other written.
    template <typename T>
    T* matrix(const char* name, T* pointer, int rows, int columns, int pitch) {
        require(rows >= 0 && columns >= 0 && pitch >= std::max(rows, 1), cudaErrorInvalidValue,
                Engine::tr("The sizes of %1 are impossible. Its leading dimension must be at least "
                           "its number of "
                           "rows, since cuBLAS stores matrices by columns.")
                    .arg(name));
        if (rows == 0 || columns == 0) return pointer;
        const auto address = reinterpret_cast<std::uintptr_t>(pointer);
        const std::uint64_t step = sizeof(T) * pitch;
        const std::uint64_t height = sizeof(T) * rows;
        sim::Allocation* allocation = m_runtime.device.find(address);
        if (!allocation || !allocation->holds(address, step * (columns - 1) + height))
            throw Failure{
                cudaSuccess,
                Engine::tr("Its operand %1 does not lie wholly in device memory.").arg(name),
                allocation ? FindingKind::OutOfBounds : FindingKind::HostPointerOnDevice};
        const std::uint64_t first = address - allocation->address;
        for (std::uint64_t offset = 0; offset < step * columns; offset += step) {
            (std::is_const_v<T> ? use.read : use.written).add(address + offset, height);
            if (std::is_const_v<T>) continue;
            use.changed.add(address + offset, height);
            m_runtime.defined.copied({allocation, first + offset}, {}, height);
        }
        return reinterpret_cast<T*>(allocation->data + first);
    }
    template <typename T> T* vector(const char* name, T* pointer, int count, int stride) {
        return stride == 1
                   ? matrix(name, pointer, std::max(count, 0), 1, std::max(count, 1))
                   : matrix(name, pointer, 1, std::max(count, 0), std::max(std::abs(stride), 1));
    }
    /// On the host or the device. A result for the host makes it wait.
    template <typename T> T& scalar(T* pointer) {
        require(pointer != nullptr, cudaErrorInvalidValue,
                Engine::tr("The pointer for its result is null."));
        if (sim::Device::isDeviceAddress(reinterpret_cast<std::uintptr_t>(pointer)))
            return *vector("scalar", pointer, 1, 1);
        waits = waits || !std::is_const_v<T>;
        return *pointer;
    }

    checks::MemoryUse use;
    bool waits = false;

private:
    Runtime& m_runtime;
};

Status statusOf(cudaError_t error) {
    if (error == cudaSuccess) return Status::Success;
    return error == cudaErrorInvalidValue ? Status::InvalidValue : Status::ExecutionFailed;
}

Status blas(const char* name, const Handle* handle, const std::function<void(Operands&)>& compute) {
    if (!handle) return Status::NotInitialised;
    return statusOf(api(name, Needs::Context, [&](Runtime& runtime) {
        if (runtime.streamOf(handle->stream).capture)
            throw Error(Engine::tr("Warpwalk's runtime cannot capture %1 into a graph.").arg(name));
        runtime.submit(handle->stream, [&](const Stream& stream) {
            Operands operands(runtime);
            compute(operands);
            runtime.issue(stream, name, std::move(operands.use));
            if (operands.waits) runtime.await(stream);
        });
    }));
}

CBLAS_TRANSPOSE transposition(int operation) { return operation == 0 ? CblasNoTrans : CblasTrans; }

template <typename T, auto compute>
void gemm(Operands& all, int flipA, int flipB, int m, int n, int k, const T* alpha, const T* a,
          int lda, const T* b, int ldb, const T* beta, T* c, int ldc) {
    a = all.matrix("A", a, flipA != 0 ? k : m, flipA != 0 ? m : k, lda);
    b = all.matrix("B", b, flipB != 0 ? n : k, flipB != 0 ? k : n, ldb);
    compute(CblasColMajor, transposition(flipA), transposition(flipB), m, n, k, all.scalar(alpha),
            a, lda, b, ldb, all.scalar(beta), all.matrix("C", c, m, n, ldc), ldc);
}

Status copyColumns(int rows, int columns, int size, const void* from, int fromPitch, void* to,
                   int toPitch, cudaMemcpyKind kind) {
    if (rows < 0 || columns < 0 || size <= 0 || fromPitch <= 0 || toPitch <= 0)
        return Status::InvalidValue;
    const auto bytes = static_cast<std::size_t>(size);
    if (rows == fromPitch && rows == toPitch)
        return statusOf(cudaMemcpy(to, from, bytes * rows * columns, kind));
    return statusOf(
        cudaMemcpy2D(to, bytes * toPitch, from, bytes * fromPitch, bytes * rows, columns, kind));
}

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): T is a type
#define WARPWALK_BLAS(T, S, s)                                                                     \
    Status cublas##S##axpy_v2(Handle* h, int n, const T* alpha, const T* x, int dx, T* y,          \
                              int dy) {                                                            \
        return blas("cublas" #S "axpy", h, [&](Operands& all) {                                    \
            cblas_##s##axpy(n, all.scalar(alpha), all.vector("x", x, n, dx), dx,                   \
                            all.vector("y", y, n, dy), dy);                                        \
        });                                                                                        \
    }                                                                                              \
    Status cublas##S##scal_v2(Handle* h, int n, const T* alpha, T* x, int dx) {                    \
        return blas("cublas" #S "scal", h, [&](Operands& all) {                                    \
            cblas_##s##scal(n, all.scalar(alpha), all.vector("x", x, n, dx), dx);                  \
        });                                                                                        \
    }                                                                                              \
    Status cublas##S##copy_v2(Handle* h, int n, const T* x, int dx, T* y, int dy) {                \
        return blas("cublas" #S "copy", h, [&](Operands& all) {                                    \
            cblas_##s##copy(n, all.vector("x", x, n, dx), dx, all.vector("y", y, n, dy), dy);      \
        });                                                                                        \
    }                                                                                              \
    Status cublas##S##dot_v2(Handle* h, int n, const T* x, int dx, const T* y, int dy,             \
                             T* result) {                                                          \
        return blas("cublas" #S "dot", h, [&](Operands& all) {                                     \
            all.scalar(result) =                                                                   \
                cblas_##s##dot(n, all.vector("x", x, n, dx), dx, all.vector("y", y, n, dy), dy);   \
        });                                                                                        \
    }                                                                                              \
    Status cublas##S##nrm2_v2(Handle* h, int n, const T* x, int dx, T* result) {                   \
        return blas("cublas" #S "nrm2", h, [&](Operands& all) {                                    \
            all.scalar(result) = cblas_##s##nrm2(n, all.vector("x", x, n, dx), dx);                \
        });                                                                                        \
    }                                                                                              \
    Status cublas##S##asum_v2(Handle* h, int n, const T* x, int dx, T* result) {                   \
        return blas("cublas" #S "asum", h, [&](Operands& all) {                                    \
            all.scalar(result) = cblas_##s##asum(n, all.vector("x", x, n, dx), dx);                \
        });                                                                                        \
    }                                                                                              \
    Status cublasI##s##amax_v2(Handle* h, int n, const T* x, int dx, int* result) {                \
        return blas("cublasI" #s "amax", h, [&](Operands& all) {                                   \
            all.scalar(result) =                                                                   \
                n < 1 ? 0                                                                          \
                      : 1 + static_cast<int>(cblas_i##s##amax(n, all.vector("x", x, n, dx), dx));  \
        });                                                                                        \
    }                                                                                              \
    Status cublas##S##gemv_v2(Handle* h, int flip, int m, int n, const T* alpha, const T* a,       \
                              int lda, const T* x, int dx, const T* beta, T* y, int dy) {          \
        return blas("cublas" #S "gemv", h, [&](Operands& all) {                                    \
            cblas_##s##gemv(CblasColMajor, transposition(flip), m, n, all.scalar(alpha),           \
                            all.matrix("A", a, m, n, lda), lda,                                    \
                            all.vector("x", x, flip != 0 ? m : n, dx), dx, all.scalar(beta),       \
                            all.vector("y", y, flip != 0 ? n : m, dy), dy);                        \
        });                                                                                        \
    }                                                                                              \
    Status cublas##S##gemm_v2(Handle* h, int flipA, int flipB, int m, int n, int k,                \
                              const T* alpha, const T* a, int lda, const T* b, int ldb,            \
                              const T* beta, T* c, int ldc) {                                      \
        return blas("cublas" #S "gemm", h, [&](Operands& all) {                                    \
            gemm<T, cblas_##s##gemm>(all, flipA, flipB, m, n, k, alpha, a, lda, b, ldb, beta, c,   \
                                     ldc);                                                         \
        });                                                                                        \
    }                                                                                              \
    Status cublas##S##gemmStridedBatched(Handle* h, int flipA, int flipB, int m, int n, int k,     \
                                         const T* alpha, const T* a, int lda, long long da,        \
                                         const T* b, int ldb, long long db, const T* beta, T* c,   \
                                         int ldc, long long dc, int count) {                       \
        return blas(__func__, h, [&](Operands& all) {                                              \
            for (int i = 0; i < count; ++i)                                                        \
                gemm<T, cblas_##s##gemm>(all, flipA, flipB, m, n, k, alpha, a + i * da, lda,       \
                                         b + i * db, ldb, beta, c + i * dc, ldc);                  \
        });                                                                                        \
    }
// NOLINTEND(bugprone-macro-parentheses)

extern "C" {

WARPWALK_BLAS(float, S, s)
WARPWALK_BLAS(double, D, d)

Status cublasCreate_v2(Handle** handle) {
    return statusOf(api("cublasCreate", Needs::Context, [&](Runtime& runtime) {
        give(handle, new Handle);
        runtime.reporter.note(Engine::tr("cuBLAS's calls are served by the CPU, so their last "
                                         "digits may differ from a GPU's."),
                              runtime.place());
    }));
}
Status cublasDestroy_v2(Handle* handle) {
    delete handle;
    return statusOf(cudaDeviceSynchronize());
}
Status cublasSetStream_v2(Handle* handle, cudaStream_t stream) {
    if (handle) handle->stream = stream;
    return handle ? Status::Success : Status::NotInitialised;
}
// A scalar's address tells which side it is on, and the CPU has one precision.
Status cublasSetPointerMode_v2(Handle*, int) { return Status::Success; }
Status cublasSetMathMode(Handle*, int) { return Status::Success; }

const char* cublasGetStatusString(Status status) {
    if (status == Status::Success) return "success";
    if (status == Status::NotInitialised) return "the library was not initialized";
    return status == Status::InvalidValue ? "an argument is invalid" : "the call failed";
}

Status cublasSetMatrix(int rows, int columns, int size, const void* from, int fromPitch, void* to,
                       int toPitch) {
    return copyColumns(rows, columns, size, from, fromPitch, to, toPitch, cudaMemcpyHostToDevice);
}
Status cublasGetMatrix(int rows, int columns, int size, const void* from, int fromPitch, void* to,
                       int toPitch) {
    return copyColumns(rows, columns, size, from, fromPitch, to, toPitch, cudaMemcpyDeviceToHost);
}
Status cublasSetVector(int count, int size, const void* from, int fromStride, void* to,
                       int toStride) {
    return cublasSetMatrix(1, count, size, from, fromStride, to, toStride);
}
Status cublasGetVector(int count, int size, const void* from, int fromStride, void* to,
                       int toStride) {
    return cublasGetMatrix(1, count, size, from, fromStride, to, toStride);
}

} // extern "C"
