#pragma once

namespace steelyard {

enum class Theme { System, Light, Dark };

/// The one last chosen in the window.
Theme chosenTheme();
void rememberTheme(Theme theme);
/// Views take some colours when they are made, so those that exist must be made again afterwards.
void useTheme(Theme theme);

} // namespace steelyard
