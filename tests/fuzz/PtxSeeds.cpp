// Writes the PTX fuzzer's seeds: every instruction form, and every plain kernel in the files named.
// usage: ptx_seeds FOLDER [FILE.cu ...]

#include "app/formats/RequestOptions.h"
#include "cuda/compiler/Nvrtc.h"
#include "cuda/compiler/Signatures.h"
#include "cuda/reduction/Catalogue.h"
#include "cuda/support/Fingerprint.h"
#include "tests/cuda/sim/InstructionForms.h"

#include <fstream>
#include <iostream>
#include <span>

int main(int argc, char** argv) {
    using namespace ww;
    if (argc < 2) return 1;
    const auto keep = [&](const std::string& text) {
        std::ofstream(std::filesystem::path(argv[1]) / fingerprintOf(text)) << text;
    };
    for (const test::InstructionForm& form : test::instructionForms()) keep(form.ptx());
    for (const char* path : std::span(argv + 2, argc - 2)) {
        try {
            const std::string source = app::readKernelFile(path).source;
            const std::vector<KernelSignature> kernels = findKernels(source);
            if (kernels.empty()) continue;
            const std::string ptx = compileWithNvrtc({source, kernels.front().name}).ptx;
            // The fuzzer runs the first kernel only, so each gets a file that begins with it.
            const std::size_t first = ptx.find(".visible .entry");
            for (std::size_t at = first; at != std::string::npos;
                 at = ptx.find(".visible .entry", at + 1))
                keep(ptx.substr(0, first) + ptx.substr(at, ptx.find("\n}\n", at) + 3 - at));
        } catch (const Error&) {
            std::cerr << path << " gives no seed\n";
        }
    }
}
