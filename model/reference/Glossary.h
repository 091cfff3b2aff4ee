#pragma once

#include <QStringList>

namespace fyrd {

class JsonReader;

// The words that players bring to the rules, as opposed to the words of the rules.

/// Words of the hobby, and what the rules call the same thing.
struct Slang {
    static Slang read(JsonReader &json);

    QStringList said;
    QStringList meant;
};

/// A rule that players know from other games, and that this one doesn't have.
struct AbsentRule {
    QStringList names;
    QString answer;
    QStringList subjects; ///< Further words that show a house rule to be about it: "flank" for "flank bonus".
    bool isHouseRule = false; ///< The club gave this answer itself.
    QStringList overruledBy; ///< The ids of the house rules on its subject. They are offered in place of the answer.
};

/// What one article answers.
struct Questions {
    static Questions read(JsonReader &json);

    QString article;
    QStringList asked;
    QList<AbsentRule> absent; ///< The article says what applies instead.
};

} // namespace fyrd
