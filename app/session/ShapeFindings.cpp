#include "app/session/ShapeFindings.h"

#include "app/formats/SourceFile.h"
#include "app/formats/Utf8.h"
#include "cuda/debuginfo/DeviceCode.h"
#include "cuda/reduction/UserKernel.h"
#include "cuda/support/Demangle.h"

namespace ww::app {

void shapeFindings(const Prepared& prepared, std::vector<Finding>& findings, Compiler& compiler,
                   const Progress& progress) try {
    std::optional<debuginfo::DeviceCode> code;
    const auto shape = [&](evidence::Element& element) {
        if (element.allocation.empty() ||
            !indexesTwice(text(prepared.listing.source), text(element.allocation)))
            return;
        if (!code) {
            CompileJob job = userCompileJob(prepared);
            job.debug = true;
            // NVRTC describes a function's local arrays, but not its shared ones. This is never
            // run.
            job.source.insert(0, "#undef __shared__\n#define __shared__\n");
            code.emplace(ptx::Module(compiler.compile(job, progress).ptx));
        }
        if (const debuginfo::Variable* array = code->arrayNamed(
                element.allocation, functionNameOf(prepared.launches[0].program->entry)))
            element.extents = array->type->extents();
    };
    for (Finding& finding : findings)
        std::visit(
            [&](auto& evidence) {
                if constexpr (requires { evidence.element; }) shape(evidence.element);
            },
            finding.evidence);
} catch (const Error&) { // NOLINT(bugprone-empty-catch): a flat index is true too
}

} // namespace ww::app
