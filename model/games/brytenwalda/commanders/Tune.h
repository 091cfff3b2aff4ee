#pragma once
#include <cstdlib>
#include <string>
namespace fyrd::brytenwalda {
inline thread_local int tuneSide = 0;
inline double tuneRead(const char *side, const char *name, double d)
{
    const char *v = getenv((std::string(side) + name).c_str());
    if (!v)
        v = getenv((std::string("W_") + name).c_str());
    return v ? atof(v) : d;
}
struct Tuned {
    double v[2];
    Tuned(const char *n, double d)
        : v{tuneRead("A_", n, d), tuneRead("D_", n, d)}
    {
    }
    operator double() const { return v[tuneSide]; }
};
} // namespace fyrd::brytenwalda
#define TUNED(name, value) const Tuned name(#name, value)
