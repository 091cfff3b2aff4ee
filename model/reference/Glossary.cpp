#include "Glossary.h"

#include "model/base/JsonReader.h"

namespace fyrd {

Slang Slang::read(JsonReader &json)
{
    return {json.texts("said"), json.texts("meant")};
}

Questions Questions::read(JsonReader &json)
{
    const auto readAbsent
        = [](JsonReader &each) { return AbsentRule{each.texts("names"), each.text("answer"), each.texts("subjects")}; };
    return {json.id("id"), json.texts("questions"), json.list("absent", readAbsent)};
}

} // namespace fyrd
