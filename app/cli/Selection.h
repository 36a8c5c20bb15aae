#pragma once

#include "cuda/reduction/Request.h"

#include <QCommandLineParser>

namespace ww::cli {

/// Throws an Error for the first name in an option's list that is not known.
void requireKnown(const QString& option, const QStringList& wanted, const QStringList& known);

/// Options that narrow a plan of measurements: --variant, --type, --op and --max-n. An empty
/// default takes all.
void addSelectionOptions(QCommandLineParser& parser, const QString& variant = {},
                         const QString& op = {});
/// The part of a plan that they leave. Throws an Error for an unknown name, or if nothing is left.
std::vector<Request> selected(std::vector<Request> plan, const QCommandLineParser& parser);

/// Says on standard error that a request was not measured, and why.
void reportSkipped(const Request& request, const Message& why);

/// Prints a line whenever the activity changes.
Progress progressOnStandardError();

} // namespace ww::cli
