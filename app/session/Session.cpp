#include "app/session/Session.h"

#include "cuda/reduction/UserKernel.h"

#include <utility>

namespace ww::app {

Request Session::openingRequest() { return {.variant = "strided", .n = 256, .block = Dim3{64}}; }

void Session::setRequest(Request request) {
    emit requestChanged(std::exchange(m_request, std::move(request)));
}

void Session::setUserKernel(const std::optional<UserKernel>& kernel, bool isEdit) {
    Request next = m_request;
    if (next.user.has_value() != kernel.has_value()) next.watch = {};
    if (!kernel || !isEdit) {
        // A kernel that is written for any operation goes on with the one that was chosen.
        const bool keepsChoice = next.op != Operation::Sum && next.op != Operation::None &&
                                 (!kernel || followsOperation(kernel->source));
        next.detectsOp = kernel && !keepsChoice;
        if (!keepsChoice) next.op = Operation::Sum;
    }
    next.user = kernel;
    next.forceGpu = false;
    setRequest(std::move(next));
}

} // namespace ww::app
