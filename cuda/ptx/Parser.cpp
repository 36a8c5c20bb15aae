#include "cuda/ptx/Lexer.h"
#include "cuda/ptx/Literal.h"
#include "cuda/ptx/Syntax.h"
#include "cuda/support/Message.h"

#include <algorithm>
#include <cctype>
#include <map>

namespace ww::ptx::syntax {
namespace {

constexpr int deepestNesting = 8;

bool isSpaceDirective(std::string_view word) {
    constexpr std::array spaces{".reg", ".param", ".shared", ".local", ".global", ".const"};
    return std::ranges::find(spaces, word) != spaces.end();
}

/// Bytes outside ASCII stand in a path as three octal digits.
std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool escape = text[at] == '\\' && at + 1 < text.size();
        const auto code =
            escape ? readInteger("0" + std::string(text.substr(at + 1, 3))) : std::nullopt;
        if (escape) at += code ? 3 : 1;
        plain += code ? static_cast<char>(*code) : text[at];
    }
    return plain;
}

class Parser {
public:
    explicit Parser(std::string_view text) : m_text(text), m_tokens(tokenise(text)) {}

    Module module(const UserFiles& userFiles) {
        Module module;
        module.files = readFileTable(userFiles);
        while (!peek().empty()) {
            const std::string_view word = peek();
            if (word == ".entry" || word == ".func") {
                module.functions.push_back(function());
            } else if (isSpaceDirective(word)) {
                for (Declaration& each : declarations())
                    module.variables.push_back(std::move(each));
            } else if (word == ".target" && peek(1).starts_with("sm_")) {
                module.capability = std::atoi(std::string(peek(1).substr(3, 3)).c_str());
                skipLine();
            } else if (accept(".section")) {
                const std::string_view name = next();
                module.sections[name] = section();
            } else if (word == ".visible" || word == ".extern" || word == ".weak" ||
                       word == ".common") {
                next();
            } else if (word.starts_with('.')) {
                skipLine();
            } else {
                fail();
            }
        }
        return module;
    }

private:
    using Place = std::array<std::uint64_t, 3>; // file, line, column

    [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const {
        return m_tokens[std::min(m_at + ahead, m_tokens.size() - 1)].text;
    }
    std::string_view next() {
        if (peek().empty()) fail();
        return m_tokens[m_at++].text;
    }
    bool accept(std::string_view text) {
        if (peek() != text) return false;
        ++m_at;
        return true;
    }
    void expect(std::string_view text) {
        if (!accept(text)) fail();
    }
    void skipThrough(std::string_view text) {
        while (next() != text) {
        }
    }
    void skipLine() {
        const int line = m_tokens[m_at].line;
        while (!peek().empty() && m_tokens[m_at].line == line) ++m_at;
    }
    [[noreturn]] void fail() const {
        throw Error(Engine::tr("Line %1 of the PTX cannot be read at '%2'.")
                        .arg(m_tokens[m_at].line)
                        .arg(std::string(peek())));
    }
    std::uint64_t number() {
        const auto value = readInteger(peek());
        if (!value) fail();
        next();
        return *value;
    }

    // The table of files comes last, after everything that refers to it.
    std::vector<std::string> readFileTable(const UserFiles& userFiles) {
        std::vector<std::string> files;
        for (std::size_t i = 0; i + 2 < m_tokens.size(); ++i) {
            const std::string_view quoted = m_tokens[i + 2].text;
            if (m_tokens[i].text != ".file" || quoted.size() < 2) continue;
            if (auto shown = userFiles(unescaped(quoted.substr(1, quoted.size() - 2)))) {
                m_userFiles[readInteger(m_tokens[i + 1].text).value_or(0)] = files.size();
                files.push_back(std::move(*shown));
            }
        }
        return files;
    }

    [[nodiscard]] std::optional<SourceLine> usersLine(const Place& place) const {
        const auto file = m_userFiles.find(place[0]);
        if (file == m_userFiles.end() || place[1] == 0) return std::nullopt;
        return SourceLine{file->second, static_cast<int>(place[1]), place[2] == 0};
    }

    std::vector<Datum> section() {
        std::vector<Datum> data;
        expect("{");
        for (std::uint32_t bytes = 1; !accept("}"); accept(",")) {
            const std::string_view word = next();
            if (const auto type = typeNames.find(word.substr(1)); type && word[0] == '.')
                bytes = sizeOf(*type);
            else if (const auto value = readInteger(word))
                data.push_back({bytes, *value});
            else if (!accept(":"))
                data.push_back({bytes, static_cast<std::uint64_t>(displacement()), word});
        }
        return data;
    }

    Place place() { return {number(), number(), number()}; }

    void location() {
        const Place here = place();
        std::optional<Place> caller;
        while (accept(",")) {
            if (accept("inlined_at")) {
                caller = place();
            } else {
                expect("function_name");
                next();
                if (accept("+")) number();
            }
        }
        if (usersLine(here))
            m_line = *usersLine(here);
        else if (caller && usersLine(*caller))
            m_line = *usersLine(*caller);
        else if (caller && m_lineOfPlace.contains(*caller))
            m_line = m_lineOfPlace[*caller];
        m_line.nominal = m_line.nominal || here[1] == 0;
        m_lineOfPlace[here] = m_line;
        m_inherits = false;
    }

    Declaration declarationHead() {
        Declaration head;
        head.space = next();
        while (peek().starts_with('.')) {
            const std::string_view word = next();
            if (word.ends_with(".align"))
                head.alignment = static_cast<std::uint32_t>(number());
            else if (word == ".attribute")
                while (!accept(")")) head.managed |= next() == ".managed";
            else if (typeNames.find(word.substr(1)))
                head.type = word.substr(1);
        }
        return head;
    }

    Declaration declarator(Declaration declared) {
        declared.name = next();
        if (accept("<")) {
            declared.numbered = true;
            number();
            expect(">");
        }
        while (accept("[")) {
            declared.count *= peek() == "]" ? 0 : number();
            expect("]");
        }
        if (accept("=")) flatten(operand(0), declared.initialiser);
        return declared;
    }

    static void flatten(Operand value, std::vector<Operand>& into) {
        if (value.kind != Operand::Kind::Vector) {
            into.push_back(std::move(value));
            return;
        }
        for (Operand& part : value.parts) flatten(std::move(part), into);
    }

    std::vector<Declaration> declarations() {
        const Declaration head = declarationHead();
        std::vector<Declaration> all{declarator(head)};
        while (accept(",")) all.push_back(declarator(head));
        expect(";");
        return all;
    }

    std::vector<Declaration> parameterList() {
        std::vector<Declaration> all;
        if (!accept("(")) return all;
        while (!accept(")")) {
            all.push_back(declarator(declarationHead()));
            accept(",");
        }
        return all;
    }

    std::int64_t displacement() {
        if (peek() != "+" && peek() != "-") return 0;
        accept("+");
        const bool negative = accept("-");
        return static_cast<std::int64_t>(negative ? 0 - number() : number());
    }

    Operand group(Operand::Kind kind, std::string_view closing, int depth) {
        Operand all;
        all.kind = kind;
        while (!accept(closing)) {
            all.parts.push_back(operand(depth + 1));
            accept(",");
        }
        return all;
    }

    Operand operand(int depth) {
        if (depth > deepestNesting) fail();
        if (accept("{")) return group(Operand::Kind::Vector, "}", depth);
        if (accept("(")) return group(Operand::Kind::List, ")", depth);
        if (accept("[")) {
            Operand address = operand(depth + 1);
            address.kind = Operand::Kind::Address;
            while (accept(",")) flatten(operand(depth + 1), address.parts); // coordinates
            expect("]");
            return address;
        }
        Operand value;
        value.negated = accept("-") || accept("!");
        value.text = next();
        if (value.text == "generic" && accept("(")) {
            value.text = next();
            expect(")");
        }
        if (std::isdigit(static_cast<unsigned char>(value.text[0])) != 0)
            value.kind = Operand::Kind::Number;
        value.offset = displacement();
        if (!accept("|")) return value;
        Operand pair;
        pair.kind = Operand::Kind::Vector;
        pair.parts = {value, operand(depth + 1)};
        return pair;
    }

    [[nodiscard]] Statement begin(Statement::Kind kind) const {
        Statement statement;
        statement.kind = kind;
        statement.textOffset = static_cast<std::size_t>(peek().data() - m_text.data());
        statement.ptxLine = m_tokens[m_at].line;
        statement.source = m_line;
        return statement;
    }

    Statement instruction() {
        Statement statement = begin(Statement::Kind::Instruction);
        if (accept("@")) {
            statement.guard.negated = accept("!");
            statement.guard.text = next();
        }
        statement.name = next();
        // Where branches join, the compiler's copies fall under the line above, which did not run.
        if (m_inherits && (statement.name.starts_with("mov") || statement.name == "bra.uni"))
            statement.source.nominal = true;
        statement.operands = group(Operand::Kind::List, ";", 0).parts;
        return statement;
    }

    void body(std::vector<Statement>& statements) {
        using Kind = Statement::Kind;
        int depth = 0;
        do {
            if (peek() == "{" || peek() == "}") {
                statements.push_back(begin(peek() == "{" ? Kind::OpenScope : Kind::CloseScope));
                depth += next() == "{" ? 1 : -1;
            } else if (accept(".loc")) {
                location();
            } else if (peek().starts_with(".reg.")) { // inline assembly often leaves the space out
                m_tokens[m_at].text.remove_prefix(4);
                m_tokens[--m_at].text = ".reg";
            } else if (isSpaceDirective(peek())) {
                Statement statement = begin(Kind::Declaration);
                for (Declaration& each : declarations()) {
                    statement.declaration = std::move(each);
                    statements.push_back(statement);
                }
            } else if (peek().starts_with('.') && peek() != ".branchtargets") {
                skipThrough(";");
            } else if (peek(1) == ":") {
                statements.push_back(begin(Kind::Label));
                statements.back().name = next();
                m_inherits = m_inherits || statements.back().name.starts_with("$L__BB");
                next();
            } else if (!accept(";")) {
                statements.push_back(instruction());
            }
        } while (depth > 0);
    }

    Function function() {
        Function function;
        function.isKernel = next() == ".entry";
        function.results = parameterList();
        function.name = next();
        function.parameters = parameterList();
        while (peek() != "{" && peek() != ";") {
            if (next() != ".maxntid") continue;
            function.maxThreads = number();
            while (accept(",")) function.maxThreads *= number();
        }
        function.defined = !accept(";");
        m_line = {};
        if (function.defined) body(function.body);
        return function;
    }

    std::string_view m_text;
    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    std::map<std::uint64_t, std::uint32_t> m_userFiles; ///< by their number in the PTX
    SourceLine m_line;
    bool m_inherits = false; ///< the basic block has named no line so far
    std::map<Place, SourceLine> m_lineOfPlace;
};

} // namespace

std::optional<std::string> onlyKernelFile(std::string_view path) {
    if (path.substr(path.find_last_of("/\\") + 1) != userFileName) return std::nullopt;
    return std::string(userFileName);
}

Module parse(std::string_view text, const UserFiles& userFiles) {
    return Parser(text).module(userFiles);
}

} // namespace ww::ptx::syntax
