#pragma once

#include "cuda/support/Message.h"

#include <functional>
#include <stop_token>

namespace ww {

/// Thrown out of long work once its job has been replaced or stopped.
struct Cancelled : std::exception {};

/// How long work says where it stands, and learns that it should stop.
struct Progress {
    std::stop_token stop;
    std::function<void(const Message& activity, double fraction)> listener;

    void check() const {
        if (stop.stop_requested()) throw Cancelled();
    }
    void report(const Message& activity, double fraction) const {
        check();
        if (listener) listener(activity, fraction);
    }
};

} // namespace ww
