#include "cuda/support/Message.h"

namespace ww {

Message Message::verbatim(std::string text) {
    Message message;
    message.m_pattern = std::move(text);
    return message;
}

Message Message::arg(Message value) const {
    Message filled = *this;
    filled.m_arguments.push_back(std::move(value));
    return filled;
}

Message Message::replaced(std::string_view word, std::string_view by) const {
    Message changed = *this;
    for (Message& argument : changed.m_arguments) argument = argument.replaced(word, by);
    std::string& text = changed.m_pattern;
    for (std::size_t at = 0; !m_translatable && (at = text.find(word, at)) != std::string::npos;
         at += by.size())
        text.replace(at, word.size(), by);
    return changed;
}

std::string Message::render(const Translator& translate) const {
    if (!m_translatable) return m_pattern;
    const std::string pattern = translate ? translate(m_pattern) : m_pattern;
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto number = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && number < m_arguments.size()) {
            text += m_arguments[number].render(translate);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

Message Engine::tr(const char* pattern) {
    Message message = Message::verbatim(pattern);
    message.m_translatable = true;
    return message;
}

Error::Error(Message message, Field field)
    : m_message(std::move(message)), m_english(m_message.render()), m_field(field) {}

Error::Error(Kind kind, Message message) : Error(std::move(message)) { m_kind = kind; }

} // namespace ww
