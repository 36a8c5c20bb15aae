#include "app/cli/Command.h"
#include "app/process/IsolatedCompile.h"

#include <QFile>

namespace ww::cli {
namespace {

ExitStatus answer(const QCommandLineParser&) {
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly))
        return BadInput;
    output.write(app::answerCompileJob(input.readAll()));
    return Clean;
}

} // namespace

Command compileCommand() { return {"compile", {}, nullptr, answer}; }

} // namespace ww::cli
