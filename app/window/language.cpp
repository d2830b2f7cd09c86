#include "app/window/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

namespace steelyard {

Language systemLanguage() {
    return QLocale::system().language() == QLocale::Russian ? Language::Russian : Language::English;
}

Language chosenLanguage() {
    const QString code = QSettings().value("language").toString();
    if (code.isEmpty())
        return systemLanguage();
    return code == u"ru" ? Language::Russian : Language::English;
}

void rememberLanguage(Language language) {
    QSettings().setValue("language", language == Language::Russian ? "ru" : "en");
}

void Translation::use(Language language) {
    QCoreApplication::removeTranslator(&m_own);
    QCoreApplication::removeTranslator(&m_qt);
    if (language == Language::English)
        return;
    if (m_qt.load("qtbase_ru", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(":/translations/steelyard_ru.qm"))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace steelyard
