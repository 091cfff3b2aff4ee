#include "Parser.h"

#include "Grammar.h"
#include "model/base/Abridged.h"

#include <QByteArrayView>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>
#include <array>
#include <tao/pegtl/contrib/parse_tree.hpp>

namespace fyrd::dicecode {

namespace {

QString whatIsMissing(grammar::Lack lack)
{
    using grammar::Lack;
    switch (lack) {
    case Lack::Value:
        return Tr::tr("A value is missing here: a number, a die, a VARIABLE, a {sequence} or a [function].");
    case Lack::Statement:
        return Tr::tr("Here should begin output, function:, if, loop, set, or a VARIABLE in capitals with a colon.");
    case Lack::StatementOrBrace: return Tr::tr("Here should come another statement, or the } that ends the block.");
    case Lack::Block: return Tr::tr("A { is missing here, to begin the block.");
    case Lack::Bracket: return Tr::tr("A ] is missing here, to end the function.");
    case Lack::Parenthesis: return Tr::tr("A ) is missing here.");
    case Lack::Brace: return Tr::tr("A comma is missing here, or the } that ends the sequence.");
    case Lack::Colon:
        return Tr::tr("A colon is missing here. Variables are in capitals, and other words in small letters.");
    case Lack::Variable: return Tr::tr("A VARIABLE in capitals is missing here.");
    case Lack::Over: return Tr::tr("The word “over” is missing here.");
    case Lack::To: return Tr::tr("The word “to” is missing here.");
    case Lack::Text: return Tr::tr("Some \"text in quotes\" is missing here.");
    case Lack::Quote: return Tr::tr("The text has no closing quote.");
    case Lack::CommentEnd: return Tr::tr("This comment never ends. It needs a \\ after it too.");
    case Lack::Type: return Tr::tr("A parameter's type must be n (a number), d (dice) or s (a sequence).");
    case Lack::LineEnd:
        return Tr::tr("This isn't part of a roll. For more than plain rolls, begin each with “output”.");
    case Lack::Legacy:
        return Tr::tr("After “legacy”, Fyrd reads only sums and products of rolls such as 4d6h3, 2d20l1 and 3d6m1. "
                      "Write this one in today's language.");
    }
    return {};
}

namespace pegtl = tao::pegtl;
using Node = pegtl::parse_tree::node;

template<typename Rule>
using Kept = pegtl::parse_tree::selector<
    Rule,
    pegtl::parse_tree::store_content::on<
        grammar::Number, grammar::Variable, grammar::Word, grammar::Letters, grammar::TypeLetter, grammar::PrefixSign,
        grammar::InfixSign, grammar::RangeEnd, grammar::Repeats, grammar::Element, grammar::Sequence, grammar::Call,
        grammar::Prefixed, grammar::Chain, grammar::Block, grammar::Assign, grammar::If, grammar::Loop, grammar::Result,
        grammar::Output, grammar::Parameter, grammar::Define, grammar::Set, grammar::LegacySides, grammar::LegacyKeep,
        grammar::LegacyRoll, grammar::LegacySign, grammar::LegacyChain>>;

struct Infix {
    std::string_view sign;
    Operator op;
    int level; ///< A higher one binds more tightly.
};
constexpr int tightestLevel = 6;
constexpr std::array<Infix, 16> infixes{{{"|", Operator::Or, 0},
                                         {"&", Operator::And, 0},
                                         {"=", Operator::Equal, 1},
                                         {"!=", Operator::Unequal, 1},
                                         {"<", Operator::Less, 1},
                                         {"<=", Operator::AtMost, 1},
                                         {">", Operator::Greater, 1},
                                         {">=", Operator::AtLeast, 1},
                                         {"+", Operator::Add, 2},
                                         {"-", Operator::Subtract, 2},
                                         {"*", Operator::Multiply, 3},
                                         {"/", Operator::Divide, 3},
                                         {"^", Operator::Raise, 4},
                                         {"@", Operator::At, 5},
                                         {"d", Operator::Roll, 6},
                                         {"D", Operator::Roll, 6}}};

QString textIn(const Node &node)
{
    return QString::fromUtf8(node.string_view().data(), qsizetype(node.string_view().size()));
}

const Infix &infixOf(const Node &sign)
{
    return *std::ranges::find(infixes, sign.string_view(), &Infix::sign);
}

/// Turns what the grammar has matched into a tree.
class Builder {
public:
    explicit Builder(const QByteArray &source)
        : m_tree{source}
    {
    }

    Tree build()
    {
        const std::string_view whole(m_tree.source.constData(), m_tree.source.size());
        grammar::Reading reading{m_tree.source.constData()};
        if (pegtl::parse<grammar::BeginsWithStatement>(pegtl::memory_input(whole, ""), reading)) {
            m_tree.statements = blockOf(*read<grammar::Whole>(whole));
            return m_tree;
        }
        // Read as one, "d6" and "d8" on two lines would be d6 d8s. A comment may still span lines.
        size_t first = 0;
        bool isInComment = false;
        for (size_t end = 0; end <= whole.size(); ++end) {
            isInComment = isInComment != (end < whole.size() && whole[end] == '\\');
            if (end < whole.size() && (whole[end] != '\n' || isInComment))
                continue;
            const std::unique_ptr<Node> line = read<grammar::BareLine>(whole.substr(first, end - first));
            for (const auto &roll : line->children)
                m_tree.statements.push_back({Statement::Kind::Output, offsetOf(*roll), 0, {expressionOf(*roll)}});
            first = end + 1;
        }
        return m_tree;
    }

private:
    template<typename Rule>
    std::unique_ptr<Node> read(std::string_view text) const
    {
        grammar::Reading reading{m_tree.source.constData()};
        return pegtl::parse_tree::parse<Rule, Kept>(pegtl::memory_input(text, ""), reading);
    }

    int offsetOf(const Node &node) const { return int(node.m_begin.data - m_tree.source.constData()); }
    [[noreturn]] void refuse(const Node &node, const QString &message) const
    {
        throw RunError{message, offsetOf(node)};
    }

    static int numberIn(QHash<QString, int> &names, const QString &name)
    {
        const auto known = names.constFind(name);
        return known == names.constEnd() ? *names.insert(name, int(names.size())) : *known;
    }

    /// The number of the function that is called or defined. Whatever is neither a word nor the block is a parameter.
    int functionOf(const Node &node)
    {
        QStringList signature;
        for (const auto &part : node.children) {
            if (!part->is_type<grammar::Block>())
                signature << (part->is_type<grammar::Word>() ? textIn(*part) : QStringLiteral("?"));
        }
        return numberIn(m_tree.functions, signature.join(u' '));
    }

    /// Reads on from the operand at \a next, for as long as the operators bind at \a level or more tightly.
    Expression chainOf(const Node &node, size_t &next, int level)
    {
        if (level > tightestLevel)
            return expressionOf(*node.children[next++]);
        Expression chain{Expression::Kind::Chain, offsetOf(*node.children[next])};
        chain.operands.push_back(chainOf(node, next, level + 1));
        while (next < node.children.size() && infixOf(*node.children[next]).level == level) {
            const Node &sign = *node.children[next++];
            chain.signs.push_back({infixOf(sign).op, offsetOf(sign)});
            chain.operands.push_back(chainOf(node, next, level + 1));
        }
        return chain.signs.empty() ? std::move(chain.operands.front()) : measured(std::move(chain));
    }

    Expression prefixedOf(const Node &node)
    {
        Expression prefixed{Expression::Kind::Prefixed, offsetOf(node)};
        for (size_t i = node.children.size() - 1; i-- > 0;) {
            const char sign = node.children[i]->string_view().front();
            if (sign == '+')
                continue;
            prefixed.signs.push_back({sign == '-'   ? Operator::Negate
                                      : sign == '!' ? Operator::Not
                                      : sign == '#' ? Operator::Length
                                                    : Operator::Roll,
                                      offsetOf(*node.children[i])});
        }
        prefixed.operands.push_back(expressionOf(*node.children.back()));
        return prefixed.signs.empty() ? std::move(prefixed.operands.front()) : measured(std::move(prefixed));
    }

    Expression elementOf(const Node &node)
    {
        Expression element = expressionOf(*node.children.front());
        for (size_t i = 1; i < node.children.size(); ++i) {
            const Node &part = *node.children[i];
            Expression whole{part.is_type<grammar::RangeEnd>() ? Expression::Kind::Range : Expression::Kind::Repeat,
                             offsetOf(node)};
            whole.operands.push_back(std::move(element));
            whole.operands.push_back(expressionOf(*part.children.front()));
            element = std::move(whole);
        }
        return element;
    }

    /// "4d6h3" is [highest 3 of 4d6]. A number of dice that is left out is 1.
    Expression legacyRollOf(const Node &node)
    {
        const auto countIn = [&](const Node &part) {
            return !part.children.empty() && part.children.front()->is_type<grammar::Number>()
                       ? expressionOf(*part.children.front())
                       : Expression{Expression::Kind::Number, offsetOf(part), 1, {}, {}, 1};
        };
        const Node &last = *node.children.back();
        const bool keeps = last.is_type<grammar::LegacyKeep>();
        Expression roll{Expression::Kind::Chain,
                        offsetOf(node),
                        0,
                        {countIn(node), expressionOf(*node.children[node.children.size() - (keeps ? 2 : 1)])},
                        {{Operator::Roll, offsetOf(node)}}};
        if (!keeps)
            return roll;
        const char end = last.string_view().front();
        const QString function = end == 'h' ? "highest ? of ?" : end == 'm' ? "middle ? of ?" : "lowest ? of ?";
        return {Expression::Kind::Call, offsetOf(last), numberIn(m_tree.functions, function), {countIn(last), roll}};
    }

    static Expression measured(Expression expression)
    {
        const auto isPlain = [&](const Expression::Sign &sign) {
            return expression.kind == Expression::Kind::Chain
                       ? sign.op != Operator::Roll
                       : sign.op == Operator::Length && expression.signs.size() == 1
                             && expression.operands[0].kind == Expression::Kind::Variable;
        };
        if (std::ranges::all_of(expression.signs, isPlain)
            && std::ranges::all_of(expression.operands, &Expression::plainSize)) {
            for (const Expression &operand : expression.operands)
                expression.plainSize += operand.plainSize;
        }
        if (expression.plainSize == 2 && expression.signs.front().op == Operator::At
            && std::ranges::count(expression.operands, Expression::Kind::Variable, &Expression::kind) == 2) {
            expression.number = expression.operands[0].number;
            expression.entryOf = expression.operands[1].number;
        }
        return expression;
    }

    Expression expressionOf(const Node &node)
    {
        using enum Expression::Kind;
        if (size_t first = 0; node.is_type<grammar::Chain>() || node.is_type<grammar::LegacyChain>())
            return chainOf(node, first, 0);
        if (node.is_type<grammar::LegacyRoll>())
            return legacyRollOf(node);
        if (node.is_type<grammar::Prefixed>())
            return prefixedOf(node);
        if (node.is_type<grammar::Element>())
            return elementOf(node);
        if (node.is_type<grammar::Variable>())
            return {Variable, offsetOf(node), numberIn(m_tree.variables, textIn(node)), {}, {}, 1};
        if (node.is_type<grammar::Number>() || node.is_type<grammar::LegacySides>()) {
            Budget limits;
            limits.offset = offsetOf(node);
            return {
                Number, offsetOf(node), limits.whole(qint64(std::min(textIn(node).left(300).toDouble(), 1e18))), {}, {},
                1};
        }
        const bool isCall = node.is_type<grammar::Call>();
        Expression list{isCall ? Call : Sequence, offsetOf(node), isCall ? functionOf(node) : 0};
        for (const auto &part : node.children) {
            if (!part->is_type<grammar::Word>())
                list.operands.push_back(expressionOf(*part));
        }
        return list;
    }

    Statement settingOf(const Node &node)
    {
        const QString what = textIn(*node.children[0]).simplified().toLower();
        const Node &value = *node.children[1];
        const bool isText = value.is_type<grammar::Letters>();
        if (what == "position order") {
            const QString order = isText ? textIn(value).simplified().toLower() : QString();
            if (order != "highest first" && order != "lowest first")
                refuse(value, Tr::tr(R"(The order must be "highest first" or "lowest first".)"));
            return {Statement::Kind::SetOrder, offsetOf(node), order == "highest first" ? 1 : 0};
        }
        if (what != "explode depth" && what != "maximum function depth")
            refuse(*node.children[0], Tr::tr("There is no setting “%1”. There are \"position order\", \"explode "
                                             "depth\" and \"maximum function depth\".")
                                          .arg(abridged(what, 60)));
        if (isText)
            refuse(value, Tr::tr("A depth is a number, without quotes."));
        return {what == "explode depth" ? Statement::Kind::SetExplodeDepth : Statement::Kind::SetFunctionDepth,
                offsetOf(node),
                0,
                {expressionOf(value)}};
    }

    Statement::Kind kindOf(const Node &node) const
    {
        using enum Statement::Kind;
        const Statement::Kind kind = node.is_type<grammar::Assign>()   ? Assign
                                     : node.is_type<grammar::If>()     ? If
                                     : node.is_type<grammar::Loop>()   ? Loop
                                     : node.is_type<grammar::Result>() ? Result
                                     : node.is_type<grammar::Output>() ? Output
                                                                       : Define;
        if (kind == Result && !m_isInFunction)
            refuse(node, fyrd::Tr::tr("Only a function can give a result. Outside one, use “output”."));
        if (kind == Output && m_isInFunction)
            refuse(node, fyrd::Tr::tr("A function can't have an output. Give its value with “result:”."));
        if (kind == Define && m_isInFunction)
            refuse(node, fyrd::Tr::tr("A function can't be defined inside another. Is a } missing above?"));
        return kind;
    }

    Statement statementOf(const Node &node)
    {
        if (node.is_type<grammar::Set>())
            return settingOf(node);
        Statement statement{kindOf(node), offsetOf(node)};
        const bool defines = statement.kind == Statement::Kind::Define;
        const QScopedValueRollback guard(m_isInFunction, m_isInFunction || defines);
        if (defines)
            statement.number = functionOf(node);
        for (const auto &part : node.children) {
            if (part->is_type<grammar::Variable>()) {
                statement.number = numberIn(m_tree.variables, textIn(*part));
            } else if (part->is_type<grammar::Block>()) {
                statement.blocks.push_back(blockOf(*part));
            } else if (part->is_type<grammar::Letters>()) {
                statement.name = textIn(*part);
            } else if (part->is_type<grammar::Parameter>()) {
                const char letter = part->children.back()->string_view().front();
                statement.parameters.push_back(
                    {numberIn(m_tree.variables, textIn(*part->children.front())), letter == 'n'   ? Type::Number
                                                                                  : letter == 's' ? Type::Sequence
                                                                                  : letter == 'd' ? Type::Dice
                                                                                                  : Type::Any});
            } else if (!defines) {
                statement.expressions.push_back(expressionOf(*part));
            }
        }
        return statement;
    }

    Block blockOf(const Node &node)
    {
        Block block;
        for (const auto &statement : node.children)
            block.push_back(statementOf(*statement));
        return block;
    }

    Tree m_tree;
    bool m_isInFunction = false;
};

} // namespace

QString grammar::describe(Lack lack, std::string_view rest)
{
    static const QRegularExpression stray(R"(\A[^\w\s(){}\[\]:,.+\-*/^@#!=<>&|"\\])");
    static const QRegularExpression word(R"(\A[a-z]{2,})");
    const QString next = QString::fromUtf8(QByteArrayView(rest.substr(0, 40)));
    if (const QString found = stray.match(next).captured(); !found.isEmpty())
        return Tr::tr("The character “%1” (U+%2) is not part of the language.")
            .arg(found, QString::number(found.toUcs4().constFirst(), 16).toUpper().rightJustified(4, u'0'));
    const QString found = word.match(next).captured();
    return whatIsMissing(lack)
           + (found.isEmpty() ? QString() : u' ' + Tr::tr("The word “%1” can't stand here.").arg(found));
}

Tree parseTree(const QByteArray &source)
{
    return Builder(source).build();
}

} // namespace fyrd::dicecode
