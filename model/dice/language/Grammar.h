#pragma once

#include "Budget.h"
#include "model/base/Tr.h"

#include <tao/pegtl.hpp>

/// AnyDice's language. Each token takes the space and comments after it. Nothing longer than a token is read twice, so
/// reading takes time in proportion to the text: once a rule has begun, what must follow is wanted, and its lack is the
/// fault.
namespace fyrd::dicecode::grammar {

using namespace tao::pegtl;

enum class Lack {
    Value,
    Statement,
    StatementOrBrace,
    Block,
    Bracket,
    Parenthesis,
    Brace,
    Colon,
    Variable,
    Over,
    To,
    Text,
    Quote,
    CommentEnd,
    Type,
    LineEnd,
    Legacy
};
/// \a rest is the text from the place of the lack onwards.
QString describe(Lack lack, std::string_view rest);

/// What the rules share as they read.
struct Reading {
    static constexpr int maxNesting = 100;

    const char *start;
    int nesting = 0;
};

template<typename Input>
[[noreturn]] void stopAt(const Input &input, const Reading &reading, const QString &message)
{
    throw RunError{message, int(input.current() - reading.start)};
}

/// A rule that stops with a fault. The Reading is always the first state, whatever the tree adds.
template<Lack What>
struct Fails {
    using rule_t = Fails;
    using subs_t = empty_list;

    template<apply_mode, rewind_mode, template<typename...> class, template<typename...> class, typename Input,
             typename... States>
    static bool match(Input &input, Reading &reading, States &&...)
    {
        stopAt(input, reading, describe(What, {input.current(), input.size()}));
    }
};

/// Reading, running and freeing a program all recurse as deeply as it nests, so that is limited.
template<typename Rule>
struct Nested {
    using rule_t = Nested;
    using subs_t = type_list<Rule>;

    template<apply_mode A, rewind_mode M, template<typename...> class Action, template<typename...> class Control,
             typename Input, typename... States>
    static bool match(Input &input, Reading &reading, States &&...states)
    {
        if (++reading.nesting > Reading::maxNesting)
            stopAt(input, reading,
                   Tr::tr("This is nested too deeply: brackets and blocks may go %1 deep.").arg(Reading::maxNesting));
        const bool matched = Control<Rule>::template match<A, M, Action, Control>(input, reading, states...);
        --reading.nesting;
        return matched;
    }
};

template<typename Rule, Lack What>
using Wanted = sor<Rule, Fails<What>>;

// clang-format off
struct Comment : seq<one<'\\'>, Wanted<until<one<'\\'>>, Lack::CommentEnd>> {};
struct Gap : star<sor<space, Comment>> {};
template<typename Rule> using Token = seq<Rule, Gap>;
template<char... Letters> using Mark = Token<string<Letters...>>;
template<char... Letters> using Keyword = Token<seq<string<Letters...>, not_at<lower>>>;

// A capital D is the dice operator where it can't be a variable that anybody meant, as in 3D6.
struct DieSign : sor<seq<one<'d'>, not_at<star<one<'d'>>, ranges<'a', 'c', 'e', 'z'>>>,
                     seq<one<'D'>, at<plus<digit>, not_at<sor<upper, one<'_'>>>>>> {};
struct Number : plus<digit> {};
struct Variable : seq<not_at<DieSign>, sor<upper, one<'_'>>, star<sor<upper, digit, one<'_'>>>> {};
struct LegacyStart : seq<Keyword<'l', 'e', 'g', 'a', 'c', 'y'>, Mark<'"'>> {};
struct Word : seq<not_at<DieSign>, not_at<LegacyStart>, plus<lower>> {};
struct Letters : star<not_one<'"'>> {};
struct Text : Token<seq<at<one<'"'>>, Wanted<seq<one<'"'>, Letters, one<'"'>>, Lack::Quote>>> {};

// AnyDice's first notation, as far as its meaning is plain: legacy "4d6h3 + 2".
struct LegacyChain;
struct LegacySides : plus<digit> {};
struct LegacyKeep : seq<one<'h', 'm', 'l'>, opt<Number>> {};
struct LegacyRoll : seq<opt<Number>, one<'d'>, LegacySides, opt<LegacyKeep>> {};
struct LegacySign : one<'+', '-', '*'> {};
struct LegacyTerm : Wanted<sor<Token<LegacyRoll>, Token<Number>,
                               seq<Mark<'('>, Nested<LegacyChain>, Wanted<Mark<')'>, Lack::Legacy>>>, Lack::Legacy> {};
struct LegacyChain : seq<LegacyTerm, star<Token<LegacySign>, LegacyTerm>> {};
struct Legacy : seq<LegacyStart, LegacyChain, Wanted<Mark<'"'>, Lack::Legacy>> {};

struct Expression;
using WantedExpression = Wanted<Expression, Lack::Value>;
struct RangeEnd : seq<Mark<'.'>, Mark<'.'>, WantedExpression> {};
struct Repeats : seq<Mark<':'>, WantedExpression> {};
struct Element : seq<Expression, opt<RangeEnd>, opt<Repeats>> {};
struct Sequence : seq<Mark<'{'>, opt<list_tail<Element, Mark<','>>>, Wanted<Mark<'}'>, Lack::Brace>> {};
struct Call : seq<Mark<'['>, star<sor<Token<Word>, Expression>>, Wanted<Mark<']'>, Lack::Bracket>> {};
struct Bracketed : seq<Mark<'('>, WantedExpression, Wanted<Mark<')'>, Lack::Parenthesis>> {};
struct Atom : sor<Token<Number>, Token<Variable>, Sequence, Call, Bracketed, Legacy> {};

template<typename Rule> struct Sign : Rule {};
using PrefixSign = Sign<sor<one<'+', '-', '!', '#'>, DieSign>>;
struct Prefixed : sor<Atom, seq<plus<Token<PrefixSign>>, Wanted<Atom, Lack::Value>>> {};
// The tree, not the grammar, settles the precedence of these operators.
using InfixSign = Sign<sor<string<'!', '='>, string<'<', '='>, string<'>', '='>, one<'=', '<', '>', '&', '|', '+', '-', '*', '/', '^', '@'>, DieSign>>;
struct Chain : seq<Prefixed, star<Token<InfixSign>, Wanted<Prefixed, Lack::Value>>> {};
struct Expression : Nested<Chain> {};

struct Statement;
struct Block : seq<Wanted<Mark<'{'>, Lack::Block>, star<Nested<Statement>>, Wanted<Mark<'}'>, Lack::StatementOrBrace>> {};
struct Assign : seq<Token<Variable>, Wanted<Mark<':'>, Lack::Colon>, WantedExpression> {};
using IfWord = Keyword<'i', 'f'>;
using ElseWord = Keyword<'e', 'l', 's', 'e'>;
struct If : seq<IfWord, WantedExpression, Block, star<ElseWord, IfWord, WantedExpression, Block>, opt<ElseWord, Block>> {};
struct Loop : seq<Keyword<'l', 'o', 'o', 'p'>, Wanted<Token<Variable>, Lack::Variable>,
                  Wanted<Keyword<'o', 'v', 'e', 'r'>, Lack::Over>, WantedExpression, Block> {};
struct Result : seq<Keyword<'r', 'e', 's', 'u', 'l', 't'>, Wanted<Mark<':'>, Lack::Colon>, WantedExpression> {};
struct Output : seq<Keyword<'o', 'u', 't', 'p', 'u', 't'>, WantedExpression, opt<Keyword<'n', 'a', 'm', 'e', 'd'>, Wanted<Text, Lack::Text>>> {};
struct TypeLetter : seq<one<'n', 'd', 's', '?'>, not_at<lower>> {};
struct Parameter : seq<Token<Variable>, opt<Mark<':'>, Wanted<Token<TypeLetter>, Lack::Type>>> {};
struct Define : seq<Keyword<'f', 'u', 'n', 'c', 't', 'i', 'o', 'n'>, Wanted<Mark<':'>, Lack::Colon>,
                    star<sor<Token<Word>, Parameter>>, Block> {};
struct Set : seq<Keyword<'s', 'e', 't'>, Wanted<Text, Lack::Text>, Wanted<Keyword<'t', 'o'>, Lack::To>, Wanted<sor<Text, Expression>, Lack::Value>> {};
struct Statement : sor<Assign, If, Loop, Result, Output, Define, Set> {};

struct Whole : seq<Gap, star<Statement>, Wanted<eof, Lack::Statement>> {};
/// A program that begins with neither a word nor an assignment is only rolls, one on each line.
struct BeginsWithStatement : seq<Gap, sor<eof, Word, seq<Token<Variable>, one<':'>>>> {};
struct BareLine : seq<Gap, opt<Expression>, Wanted<eof, Lack::LineEnd>> {};
// clang-format on

} // namespace fyrd::dicecode::grammar
