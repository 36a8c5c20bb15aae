#pragma once

#include <QThreadPool>

#include <memory>

namespace ww::app {

/// The same object, but whoever lets go of it last hands it to another thread. A long trace takes
/// tens of milliseconds to free, and its last owner is mostly a widget.
template <typename T> std::shared_ptr<const T> freedElsewhere(std::shared_ptr<const T> owner) {
    const T* object = owner.get();
    return {object, [owner = std::move(owner)](const T*) mutable {
                QThreadPool::globalInstance()->start([last = std::move(owner)] {});
            }};
}

} // namespace ww::app
