#include "app/lessons/Marking.h"

#include "app/formats/RequestSettings.h"
#include "app/session/Session.h"
#include "cuda/findings/FindingText.h"
#include "cuda/reduction/OutputDifference.h"
#include "cuda/reduction/UserKernel.h"

namespace ww::app {
namespace {

Report runReference(Runner& runner, Request request, const std::string& source,
                    const std::string& caseName, const Progress& progress) try {
    request.user->source = source;
    request.op = Operation::None;
    request.detectsOp = false;
    Report report = runner.run(request, progress);
    if (!report.findings.empty()) throw Error(describe(report.findings.front()).message);
    if (report.output.empty()) throw Error(Engine::tr("It has no output."));
    return report;
} catch (const Error& error) {
    throw Error(Engine::tr("The exercise's reference kernel fails with %1. %2")
                    .arg(caseName)
                    .arg(error.message()));
}

} // namespace

Exercise::Exercise(Runner& runner, const Lesson::Stop& stop, const Progress& progress)
    : m_runner(runner), m_marking(stop.marking) {
    m_marking.cases.emplace(m_marking.cases.begin());
    for (const Settings& changes : m_marking.cases)
        for (Settings named : {Settings(), Settings{{"input", "random:7"}, {"order", "1"}}}) {
            named.insert(changes.begin(), changes.end());
            Settings all = named;
            all.insert(stop.settings.begin(), stop.settings.end());
            all.erase("show"); // the page's panels
            if (named.contains("input")) all.erase("numbers");
            Case& made = m_cases.emplace_back(Case{all, requestOf(all, Session::openingRequest())});
            made.request.backend = Backend::Sim;
            made.request.checks = true;
            named["n"] = std::to_string(made.request.n);
            for (const auto& [name, value] : named)
                made.name += (made.name.empty() ? "" : " ") + name + '=' + value;
            if (!m_marking.reference) continue;
            const auto referenceFor = [&](const Request& request) {
                return runReference(runner, request, *m_marking.reference, made.name, progress);
            };
            // Two equal inputs would hide an answer that mixes them up.
            if (made.request.op == Operation::None)
                made.request.user->secondInputFrom = made.request.n / 2 + 1;
            made.reference = referenceFor(made.request);
            // Where the reference does not count on an output of zeros, no answer may.
            Request used = made.request;
            used.user->outputStart = 77;
            if (used.order && referenceFor(used).output == made.reference->output)
                made.request = used;
        }
    const UserKernel& start = *m_cases.front().request.user;
    const std::vector<KernelSignature> kernels = findKernels(start.source);
    m_kernel = start.kernel.empty() && !kernels.empty() ? kernels.front().name : start.kernel;
}

Message Exercise::faultIn(const Report& report, const Case& tried) const {
    if (!report.findings.empty()) return describe(report.findings.front()).message;
    if (report.matchesCpu() == false) return Engine::tr("The result differs from the CPU's.");
    if (report.matchesCpu()) return {};
    if (!tried.reference)
        return Engine::tr("No fault was found, but this exercise names no operation, so the "
                          "output cannot be marked.");
    const Report& right = *tried.reference;
    if (report.request.type != right.request.type || report.output.size() != right.output.size())
        return Engine::tr("The output has another type or length than the exercise asks for.");
    const std::optional<std::size_t> wrong = firstDifference(report, right, m_marking.tolerance);
    if (!wrong) return {};
    return Engine::tr("Element %1 of the output is %2, and should be %3.")
        .arg(*wrong)
        .arg(formatElement(right.request.type, report.output[*wrong]))
        .arg(formatElement(right.request.type, right.output[*wrong]));
}

Mark Exercise::mark(const std::string& source, const Progress& progress) const {
    // Helpers may come before it. Where no kernel has that name, the first is taken.
    const std::string kernel =
        !m_kernel.empty() && chooseKernel(findKernels(source), m_kernel) ? m_kernel : "";
    Mark mark;
    for (const Case& tried : m_cases) {
        Request request = tried.request;
        request.user->source = source;
        request.user->kernel = kernel;
        const Report report = m_runner.run(request, progress);
        if (!mark.counts) mark.counts = report.launches.at(0).counters;
        mark.fault = faultIn(report, tried);
        if (mark.fault.empty()) continue;
        mark.failingCase = tried.name;
        if (&tried != &m_cases.front() && (!report.findings.empty() || !tried.reference))
            mark.toShow = tried.settings;
        for (const Finding& finding : report.findings) mark.findings.insert(finding.kind);
        return mark;
    }
    mark.correct = true;
    for (const MarkedCount& count : markedCounts)
        if (const auto budget = m_marking.budgets.find(count.name);
            budget != m_marking.budgets.end() && count.of(*mark.counts) > budget->second) {
            mark.fault =
                Engine::tr(
                    "It is right, but over its budget: %1 is %2, and the most allowed is %3.")
                    .arg(count.name)
                    .arg(count.of(*mark.counts))
                    .arg(budget->second);
            mark.failingCase = m_cases.front().name;
            break;
        }
    return mark;
}

} // namespace ww::app
