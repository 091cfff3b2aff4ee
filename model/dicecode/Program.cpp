#include "Program.h"

#include "Evaluator.h"
#include "Parser.h"
#include "model/support/Tr.h"

#include <QRegularExpression>

namespace fyrd::dicecode {

namespace {

Fault faultOf(const Mishap &mishap, const QByteArray &source)
{
    const QString before = QString::fromUtf8(source.left(mishap.offset));
    return {int(before.count(u'\n')) + 1, int(before.size() - before.lastIndexOf(u'\n')), mishap.message};
}

/// What a word processor or a web page makes of a program is put back, a character for a character.
QByteArray plainBytesOf(QString source)
{
    source.remove(QChar::ByteOrderMark);
    for (QChar &each : source) {
        if (each == u'“' || each == u'”')
            each = u'"';
        else if (each == u'−' || each == u'–')
            each = u'-';
        else if (each.isSpace() && each != u'\n')
            each = u' ';
    }
    return source.toUtf8();
}

} // namespace

QString Fault::text() const
{
    return Tr::tr("line %1, column %2: %3").arg(QString::number(line), QString::number(column), message);
}

tl::expected<Program, Fault> Program::parse(const QString &source)
{
    if (source.size() > maxLength)
        return tl::unexpected(Fault{1, 1, Tr::tr("A program may have %L1 characters at most.").arg(maxLength)});
    const QByteArray bytes = plainBytesOf(source);
    try {
        Program program;
        program.m_tree = std::make_shared<Tree>(parseTree(bytes));
        return program;
    } catch (const Mishap &mishap) {
        return tl::unexpected(faultOf(mishap, bytes));
    }
}

tl::expected<QList<Output>, Fault> Program::run(const QHash<QString, int> &variables, const std::stop_token &stop,
                                                qint64 mostSteps) const
{
    try {
        return evaluate(*m_tree, variables, Budget(stop, mostSteps));
    } catch (const Mishap &mishap) {
        return tl::unexpected(faultOf(mishap, m_tree->source));
    }
}

QString variableFor(const QString &key)
{
    static const QRegularExpression others("[^A-Z0-9]");
    return key.toUpper().replace(others, "_");
}

} // namespace fyrd::dicecode
