#pragma once

#include "cuda/timing/Recording.h"

#include <QJsonObject>
#include <QString>

namespace ww::app {

/// Throws an Error that says what is wrong with the file.
Recording readRecording(const QString& path);
/// Replaces the file whole or not at all. Throws Error.
void writeRecording(const Recording& recording, const QString& path);
/// The one that is built into the program.
const Recording& shippedRecording();

/// `name` is what an Error calls it.
Recording recordingFromJson(const QJsonObject& object, const std::string& name);
QJsonObject toJson(const Recording& recording);
Experiment experimentFromJson(const QJsonObject& object);
QJsonObject toJson(const Experiment& experiment);
QJsonObject toJson(const GpuModel& device);

} // namespace ww::app
