#pragma once

#include "cuda/support/Message.h"

#include <QString>

#include <functional>

class QWidget;

namespace ww::app {

/// Shows plain text in a box over the widget's window, and returns at once.
void warn(QWidget& parent, const QString& text);
void warn(QWidget& parent, const Error& error);
/// Warns of an Error that the action throws.
void attempt(QWidget& parent, const std::function<void()>& action);

} // namespace ww::app
