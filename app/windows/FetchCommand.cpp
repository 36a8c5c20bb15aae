#include "app/cli/Command.h"
#include "app/process/System.h"
#include "app/windows/CompilerFetch.h"
#include "cuda/compiler/Toolkit.h"

#include <QTextStream>

namespace ww::cli {
namespace {

ExitStatus fetch(const QCommandLineParser& parser) try {
    int shown = -1;
    app::fetchCompiler({app::catchInterrupts(), [&](const Message& activity, double fraction) {
                            const auto tenths = static_cast<int>(10 * fraction);
                            if (std::exchange(shown, tenths) != tenths)
                                QTextStream(stderr) << QString::fromStdString(activity.render())
                                                    << ": " << 10 * tenths << '%' << Qt::endl;
                        }});
    const QString folder = QString::fromStdWString(wheelsFolder().make_preferred());
    if (parser.isSet("json"))
        printJson({{"format", 1}, {"folder", folder}});
    else
        print("NVIDIA's compiler is in " + folder);
    return Clean;
} catch (const Cancelled&) {
    return BadInput;
}

} // namespace

Command fetchCommand() {
    return {"fetch", "Download NVIDIA's compiler, under NVIDIA's licence.", nullptr, fetch};
}

} // namespace ww::cli
