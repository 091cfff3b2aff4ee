#include "Program.h"

#include "Evaluator.h"
#include "Parser.h"
#include "Source.h"
#include "model/base/Tr.h"

#include <QRegularExpression>

namespace fyrd::dicecode {

QString Fault::text() const
{
    return Tr::tr("line %1, column %2: %3").arg(QString::number(line), QString::number(column), message);
}

tl::expected<Program, Fault> Program::parse(const QString &source)
{
    if (source.size() > maxLength)
        return tl::unexpected(Fault{1, 1, Tr::tr("A program may have %L1 characters at most.").arg(maxLength)});
    Program program;
    program.m_source = std::make_shared<Source>(source);
    try {
        program.m_tree = std::make_shared<Tree>(parseTree(program.m_source->bytes()));
        return program;
    } catch (const RunError &error) {
        return tl::unexpected(program.m_source->faultOf(error));
    }
}

tl::expected<QList<Output>, Fault> Program::run(const QHash<QString, int> &variables, const std::stop_token &stop,
                                                qint64 mostSteps) const
{
    try {
        return evaluate(*m_tree, variables, Budget(stop, mostSteps));
    } catch (const RunError &error) {
        return tl::unexpected(m_source->faultOf(error));
    }
}

bool Program::mentions(const QString &variable) const
{
    return m_source->bytes().contains(variable.toUtf8());
}

QString variableFor(const QString &key)
{
    static const QRegularExpression others("[^A-Z0-9]");
    return key.toUpper().replace(others, "_");
}

} // namespace fyrd::dicecode
