#include "Examples.h"

#include "model/base/Tr.h"

namespace fyrd::dicecode {

QList<Example> examples()
{
    const auto example = [](const QString &name, const QString &comment, const char *code) {
        return Example{name, "\\ " + comment + " \\\n" + QString::fromLatin1(code)};
    };
    return {
        example(Tr::tr("Plain rolls"), Tr::tr("One roll on each line is all that it takes."), "10d6\n3D6+2\n"),
        example(Tr::tr("Keep the highest"), Tr::tr("Each output is worked out, and may have a name."),
                R"(output [highest 3 of 4d6] named "3 / 4d6"
output 3d6 named "3d6"
)"),
        example(Tr::tr("Hit, wound and save"), Tr::tr("A comparison is 1 or 0, so a handful of them counts successes."),
                R"(SHOTS: 20
HITS: d6 >= 3
WOUNDS: d6 >= 4
SAVED: d6 >= 5
output SHOTS d (HITS & WOUNDS & !SAVED)
)"),
        example(Tr::tr("Re-roll the ones"), Tr::tr("A parameter marked :n is given each number that the die can roll."),
                R"(function: reroll ROLL:n {
  if ROLL = 1 { result: d6 }
  result: ROLL
}
output 10d(d6 >= 4) named "4+"
output 10d([reroll d6] >= 4) named "4+, 1 > d6"
)"),
        example(Tr::tr("Exploding sixes"), Tr::tr("A six is rolled again and added, so many times at most."),
                R"(set "explode depth" to 4
output 3d[explode d6]
)"),
        example(Tr::tr("Pairs of dice, sorted"),
                Tr::tr("A parameter marked :s is given each roll of a pool, its highest die first."),
                R"(function: wins of A:s against B:s {
  WINS: 0
  loop I over {1..[lowest of #A and #B]} {
    if I@A > I@B { WINS: WINS + 1 }
  }
  result: WINS
}
output [wins of 3d6 against 2d6]
)"),
        example(Tr::tr("How many dice?"), Tr::tr("A loop makes an output for each size of pool."),
                R"(loop N over {2, 4, 6, 8} {
  output [count {5, 6} in Nd6] named "[N]d6"
}
)"),
    };
}

} // namespace fyrd::dicecode
