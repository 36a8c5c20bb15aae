#include "cuda/models/StreamProgram.h"

#include "cuda/support/Message.h"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace ww {
namespace {

constexpr std::string_view nonBlockingWord = "nonblocking";

void checkConnections(std::uint32_t connections) {
    if (connections < 1 || connections > StreamProgram::maxConnections)
        throw Error(Engine::tr("A GPU takes 1 to %1 connections, not %2.")
                        .arg(StreamProgram::maxConnections)
                        .arg(connections));
}

Error tooManyCalls(StreamLimits limits) {
    return Error(Engine::tr("A program can have at most %1 calls.").arg(limits.calls));
}

StreamCall readStreamCall(const std::string& name, std::istream& words, StreamLimits limits) {
    const std::optional<StreamCall::Kind> kind = streamCallNames.find(name);
    if (!kind)
        throw Error(Engine::tr("There is no call '%1'. The calls are: %2.")
                        .arg(name.substr(0, 40))
                        .arg(streamCallNames.list()));
    StreamCall call{*kind};
    if (call.hasStream()) {
        std::string digits;
        words >> digits;
        const char* end = digits.data() + digits.size();
        const auto [stop, fault] = std::from_chars(digits.data(), end, call.stream);
        if (fault != std::errc() || stop != end || call.stream > limits.streams)
            throw Error(Engine::tr("'%1' needs a stream, from 0 (the default one) to %2.")
                            .arg(name)
                            .arg(limits.streams));
    }
    if (call.isMarker()) {
        std::string letter;
        words >> letter;
        if (letter.size() != 1 || letter[0] < 'A' || letter[0] > StreamProgram::lastEvent)
            throw Error(Engine::tr("'%1' needs an event after its stream, from A to %2.")
                            .arg(name)
                            .arg(std::string(1, StreamProgram::lastEvent)));
        call.event = letter[0];
    }
    return call;
}

} // namespace

std::uint32_t StreamCall::blocks(std::uint32_t room) const {
    return kind == Kind::Full ? room : kind == Kind::Half ? room / 2 : 1;
}

StreamProgram StreamProgram::parse(std::string_view text, std::uint32_t connections,
                                   StreamLimits limits) {
    checkConnections(connections);
    constexpr std::size_t longestCall = 64;
    if (text.size() > longestCall * limits.calls) throw tooManyCalls(limits);
    StreamProgram program{.connections = connections};
    std::istringstream items{std::string(text)};
    for (std::string item; std::getline(items, item, ',');) {
        std::istringstream words(item);
        std::string word;
        if (!(words >> word)) continue;
        if (word == nonBlockingWord)
            program.nonBlocking = true;
        else
            program.calls.push_back(readStreamCall(word, words, limits));
        if (words >> word)
            throw Error(Engine::tr("A comma is missing before '%1'.").arg(word.substr(0, 40)));
    }
    if (program.calls.size() > limits.calls) throw tooManyCalls(limits);
    return program;
}

StreamProgram StreamProgram::ofKernels(std::uint32_t streams, std::uint32_t kernels,
                                       std::uint32_t connections) {
    checkConnections(connections);
    const StreamLimits limits;
    if (streams < 1 || streams > limits.streams)
        throw Error(
            Engine::tr("There can be 1 to %1 streams, not %2.").arg(limits.streams).arg(streams));
    if (kernels < 1 || kernels > limits.calls / streams)
        throw Error(Engine::tr("Each stream takes 1 to %1 kernels here, not %2: a program can have "
                               "at most %3 calls.")
                        .arg(limits.calls / streams)
                        .arg(kernels)
                        .arg(limits.calls));
    StreamProgram program{.connections = connections};
    for (std::uint32_t stream = 1; stream <= streams; ++stream)
        program.calls.insert(program.calls.end(), kernels, {StreamCall::Kind::Small, stream});
    return program;
}

std::string StreamProgram::text() const {
    std::string all(nonBlocking ? nonBlockingWord : "");
    for (const StreamCall& call : calls)
        all.append(all.empty() ? "" : ", ").append(formatStreamCall(call));
    return all;
}

std::uint32_t StreamProgram::lastStream() const {
    return calls.empty() ? 0 : std::ranges::max(calls, {}, &StreamCall::stream).stream;
}

std::string formatStreamCall(const StreamCall& call) {
    std::string text = streamCallNames(call.kind);
    if (call.hasStream()) text.append(" ").append(std::to_string(call.stream));
    if (call.isMarker()) text.append(" ").push_back(call.event);
    return text;
}

} // namespace ww
