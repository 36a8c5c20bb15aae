#include "app/formats/numbers/NumberList.h"

#include "cuda/support/Message.h"

#include <QString>
#include <QStringTokenizer>

#include <array>
#include <charconv>
#include <mutex>

namespace ww::app {
namespace {

class KnownLists {
public:
    struct Entry {
        NumberList::weak_type list;
        std::shared_ptr<const std::string> text;
    };

    std::vector<Entry> living() {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_entries, [](const Entry& entry) { return entry.list.expired(); });
        return m_entries;
    }

    std::shared_ptr<const std::string> add(const NumberList& list, std::string text) {
        const std::scoped_lock lock(m_mutex);
        m_entries.push_back({list, std::make_shared<const std::string>(std::move(text))});
        return m_entries.back().text;
    }

private:
    std::mutex m_mutex;
    std::vector<Entry> m_entries;
};

KnownLists knownLists;

} // namespace

std::shared_ptr<const std::string> textOfList(const NumberList& list) {
    for (const KnownLists::Entry& known : knownLists.living())
        if (known.list.lock() == list) return known.text;
    std::string text;
    std::array<char, 32> digits{};
    for (const double number : *list) {
        if (!text.empty()) text += ' ';
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    }
    return knownLists.add(list, std::move(text));
}

NumberList listOfText(const std::string& text) {
    for (const KnownLists::Entry& known : knownLists.living())
        if (NumberList list = known.list.lock(); list && *known.text == text) return list;
    const auto numbers = std::make_shared<std::vector<double>>();
    const QString all = QString::fromStdString(text);
    for (const QStringView word : QStringTokenizer(all, u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers->push_back(word.toDouble(&isNumber));
        if (!isNumber)
            throw Error(
                Engine::tr("'%1' is not a number.").arg(word.left(40).toString().toStdString()));
    }
    if (numbers->empty()) throw Error(Engine::tr("There are no numbers."));
    knownLists.add(numbers, text);
    return numbers;
}

} // namespace ww::app
