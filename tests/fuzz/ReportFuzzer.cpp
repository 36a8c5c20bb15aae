// Any lines, as the report of a program that has overwritten its runtime's memory.

#include "app/program/ProgramReport.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray lines(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    ww::app::ProgramReport report;
    for (const QByteArray& line : lines.split('\n')) report.take(line);
    report.shapeElements(".", [](const std::string& array, const std::string& /*kernel*/) {
        return std::vector<std::uint64_t>(array.size() % 4, 16);
    });
    (void)report.toJson();
    (void)report.toText();
    return 0;
}
