#include "ui/pages/streams/StreamListing.h"

#include "ui/pages/streams/StreamStory.h"

#include <algorithm>

namespace ww::ui {
namespace {

QString cudaOf(const StreamCall& call, std::size_t place) {
    const QString stream = call.stream == 0 ? "0" : QString("s[%1]").arg(call.stream);
    const auto launch = [&](const char* blocks) {
        return QString("spin<<<%1, 256, 0, %2>>>(t[%3], ms);").arg(blocks, stream).arg(place);
    };
    switch (call.kind) {
        using enum StreamCall::Kind;
    case Small: return launch("1");
    case Half: return launch("all/2");
    case Full: return launch("all");
    case CopyIn: return QString("cudaMemcpyAsync(dIn, hIn, n, H2D, %1);").arg(stream);
    case CopyOut: return QString("cudaMemcpyAsync(hOut, dOut, m, D2H, %1);").arg(stream);
    case Record: return QString("cudaEventRecord(%1, %2);").arg(call.event).arg(stream);
    case Wait: return QString("cudaStreamWaitEvent(%1, %2);").arg(stream).arg(call.event);
    case Sync: return QString("cudaStreamSynchronize(%1);").arg(stream);
    case SyncAll: return "cudaDeviceSynchronize();";
    case Cpu: return "spinOnHost(ms);";
    }
    return {};
}

} // namespace

StreamListing StreamListing::of(const StreamProgram& program) {
    QStringList lines{QString("// CUDA_DEVICE_MAX_CONNECTIONS=%1").arg(program.connections)};
    if (program.lastStream() > 0)
        lines << QString("for (int i = 1; i <= %1; ++i)").arg(program.lastStream())
              << "  cudaStreamCreateWithFlags(&s[i],"
              << (program.nonBlocking ? "    cudaStreamNonBlocking);" : "    cudaStreamDefault);");
    lines << QString();
    const int firstCallLine = static_cast<int>(lines.size()) + 1;
    for (std::size_t i = 0; i < program.calls.size(); ++i) {
        const StreamCall& call = program.calls[i];
        lines << cudaOf(call, i);
        if (call.isKernel() || call.isCopy())
            lines.back() += " // " + StreamStory::nameIn(program, i);
    }
    lines << QString()
          << QString("// ms is %1 ns: one kernel time.")
                 .arg(StreamProgram::kernelMicroseconds * 1000);
    if (std::ranges::any_of(program.calls, [](const StreamCall& call) {
            return call.isKernel() && call.kind != StreamCall::Kind::Small;
        }))
        lines << "// all: the blocks that the GPU holds.";
    if (std::ranges::any_of(program.calls, &StreamCall::isCopy))
        lines << "// hIn and hOut are pinned. H2D and D2H are"
              << "// cudaMemcpyHostToDevice and its reverse."
              << "// Two more events time each copy.";
    lines << QString() << Scene::Source::builtIn("streams/spin.cu").text;
    return {{"streams.cu", lines.join('\n')}, firstCallLine};
}

} // namespace ww::ui
