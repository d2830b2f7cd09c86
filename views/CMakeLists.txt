file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(steelyard_views STATIC ${sources})
set_target_properties(steelyard_views PROPERTIES AUTOMOC ON)
target_link_libraries(steelyard_views PUBLIC steelyard_links Qt6::Widgets Qt6::Charts Qt6::Svg)
target_precompile_headers(steelyard_views PRIVATE
    <QApplication> <QBoxLayout> <QChartView> <QComboBox> <QDialog> <QFormLayout> <QLabel> <QLineEdit> <QMenu>
    <QMessageBox> <QPainter> <QPlainTextEdit> <QPushButton> <QThreadPool> <QTimer> <QToolButton> <QTreeWidget>
    <algorithm> <cmath> <functional> <list> <map> <memory> <mutex> <optional> <span> <stop_token> <variant> <vector>)
