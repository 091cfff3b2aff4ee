#pragma once

#include <QPointF>

namespace fyrd::brytenwalda {

// Angles for turnedBy(), as a cosine and a sine. They are written out so that every compiler plays alike.
inline constexpr QPointF by15(0.9659258262890683, 0.25881904510252074);
inline constexpr QPointF by20(0.9396926207859084, 0.3420201433256687);
inline constexpr QPointF by30(0.8660254037844387, 0.5);
inline constexpr QPointF by45(0.7071067811865476, 0.7071067811865476);
inline constexpr QPointF by65(0.42261826174069944, 0.9063077870366499);
inline constexpr QPointF by90(0, 1);
inline constexpr QPointF by115(-0.42261826174069944, 0.9063077870366499);
inline constexpr QPointF by135(-0.7071067811865476, 0.7071067811865476);

} // namespace fyrd::brytenwalda
