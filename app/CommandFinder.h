#pragma once

#include <QMainWindow>

namespace fyrd {

/// Asks for a few words, and runs the command that they find: any in the window's menus, or any button in view.
void findCommand(QMainWindow &window);

} // namespace fyrd
