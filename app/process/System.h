#pragma once

// What only the operating system can tell or do. Where it cannot, the answers set no limit.

#include <QString>

#include <chrono>
#include <stop_token>

namespace ww::app {

struct ProcessUsage {
    std::uint64_t residentBytes = 0;
    std::chrono::milliseconds processorTime{};
};

ProcessUsage usageOf(qint64 process);
/// The machine's, or its container's where that is less.
std::uint64_t machineMemoryBytes();
std::string describeSignal(int number);
/// The path of the terminal that standard error goes to; empty if it goes elsewhere.
QString errorTerminal();
/// From now on Ctrl+C, or a request to end, makes a stop request instead of ending this process.
std::stop_token catchInterrupts();

} // namespace ww::app
