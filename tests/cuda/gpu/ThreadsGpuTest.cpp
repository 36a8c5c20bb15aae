// The kernels of the Threads page leave the same arrays on a GPU as in the interpreter. The lock
// is left out, since it could hang a GPU, and so is the read that races.

#include "app/process/GpuRunner.h"
#include "cuda/gpu/Buffer.h"
#include "cuda/timing/experiments/TopicKernel.h"
#include "cuda/topics/ThreadTopics.h"

#include <QCoreApplication>
#include <QTest>

using namespace ww;

class ThreadsGpuTest : public QObject {
    Q_OBJECT

    Compiler m_compiler;

    void compareWithGpu(const topics::ThreadsCall& call) {
        const topics::TopicRun interpreted = call.interpret(m_compiler, {});
        QVERIFY(interpreted.outcome.finished && interpreted.findings.empty());

        std::map<std::string, gpu::Buffer> buffers;
        std::vector<std::uint64_t> values(call.arguments.size());
        std::vector<void*> parameters(values.size());
        for (std::size_t k = 0; k < values.size(); ++k) {
            parameters[k] = &values[k];
            if (const auto* array = std::get_if<topics::TopicArray>(&call.arguments[k])) {
                const gpu::Buffer& buffer = buffers[array->name] =
                    gpu::Buffer(array->values.size() * sizeof(std::int32_t));
                gpu::copy(buffer.data(), array->values.data(), buffer.bytes());
                values[k] = buffer.address();
            } else {
                values[k] = std::get<std::int64_t>(call.arguments[k]);
            }
        }
        const gpu::TopicKernel kernel(m_compiler, call.file(), call.kernel);
        const Dim3& grid = call.launch.grid;
        const Dim3& block = call.launch.block;
        gpu::check(gpu::driver().launch(kernel.function(), grid.x, grid.y, grid.z, block.x, block.y,
                                        block.z, call.launch.sharedBytes, nullptr,
                                        parameters.data(), nullptr));
        for (const auto& [name, expected] : interpreted.arrays) {
            std::vector<std::int32_t> got(expected.size());
            gpu::copy(got.data(), buffers.at(name).data(), buffers.at(name).bytes());
            QVERIFY2(got == expected, (call.kernel + ": " + name).c_str());
        }
    }

private slots:
    void mappings() {
        for (const MappingKernel kernel : {MappingKernel::Vector, MappingKernel::Matrix,
                                           MappingKernel::Volume, MappingKernel::GridStride}) {
            compareWithGpu(topics::callFor(MappingQuestion{kernel}));
            compareWithGpu(topics::callFor(
                MappingQuestion{.kernel = kernel, .block = Dim3{3, 5, 2}, .grid = Dim3{2, 1, 3}}));
        }
    }

    void accesses() {
        for (const bool shared : {false, true})
            for (int pattern = 0; pattern < 4; ++pattern)
                for (const int padding : {0, 1})
                    compareWithGpu(topics::callFor(AccessQuestion{
                        shared, static_cast<AccessPattern>(pattern), 3 + padding, 5, padding}));
    }

    void branchesAndBarriers() {
        using Kernel = PathQuestion::Kernel;
        for (int split = 0; split < 4; ++split)
            for (const Kernel kernel : {Kernel::Branch, Kernel::BranchMeet})
                compareWithGpu(
                    topics::callFor(PathQuestion{kernel, 32, static_cast<BranchSplit>(split)}));
        for (const auto& [kernel, apart] : {std::pair(Kernel::SyncWarp, 16),
                                            {Kernel::SyncThreads, 16},
                                            {Kernel::SyncThreads, 32}})
            compareWithGpu(
                topics::callFor(PathQuestion{.kernel = kernel, .threads = 64, .apart = apart}));
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (!app::gpuStatus().device) {
        qInfo("Skipped: %s", app::gpuStatus().problem.render().c_str());
        return 77;
    }
    ThreadsGpuTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "ThreadsGpuTest.moc"
