#include "cuda/runtime/Settings.h"

#include "cuda/runtime/Protocol.h"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <cstdlib>

namespace ww::runtime {

RunSettings readSettings() {
    const char* text = std::getenv(settingsVariable);
    if (text == nullptr) {
        std::fputs("This program runs only under 'warpwalk-cli program'.\n", stderr);
        std::_Exit(2);
    }
    const nlohmann::json given = nlohmann::json::parse(text);
    const std::string order = given.at("order");
    return {given.at("report"),
            given.at("terminal"),
            given.at("cudart"),
            given.at("files"),
            findGpuModel(given.at("device").get<std::string>()),
            *scheduleNames.find(given.at("schedule").get<std::string>()),
            order.empty() ? std::nullopt : std::optional(std::stoull(order)),
            given.at("checks"),
            given.at("has_timeout")};
}

} // namespace ww::runtime
