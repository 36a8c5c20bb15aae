#include "app/lessons/Marking.h"

#include "cuda/findings/FindingText.h"

namespace ww::app {

Message markExercise(Runner& runner, Request exercise, const UserKernel& attempt,
                     const Progress& progress) {
    exercise.user->source = attempt.source;
    exercise.backend = Backend::Sim;
    exercise.checks = true;
    Request varied = exercise;
    varied.input = {{InputKind::Random, 7}};
    varied.order = 1;
    for (const Request& request : {exercise, varied}) {
        const Report report = runner.run(request, progress);
        if (!report.findings.empty()) return describe(report.findings.front()).message;
        if (report.matchesCpu() == false) return Engine::tr("The result differs from the CPU's.");
        if (!report.matchesCpu())
            return Engine::tr("No fault was found, but this exercise names no operation, so the "
                              "output cannot be marked.");
    }
    return {};
}

} // namespace ww::app
