#pragma once

#include <QTranslator>

namespace steelyard {

enum class Language { English, Russian };

Language systemLanguage();
/// The one last chosen in the window, or else the system's.
Language chosenLanguage();
void rememberLanguage(Language language);

/// Translates the program, and Qt's own dialogs, for as long as it lives.
class Translation {
public:
    void use(Language language);

private:
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace steelyard
