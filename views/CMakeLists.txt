add_library(steelyard_views STATIC)
add_layers(steelyard_views kit editors records plots gear fights journeys economy charts balance exchange shell)
optimise_lightly(steelyard_views)
target_link_libraries(steelyard_views PUBLIC steelyard_model Qt6::Widgets Qt6::Charts Qt6::Svg)
target_precompile_headers(steelyard_views PRIVATE
    <QApplication> <QBoxLayout> <QChartView> <QComboBox> <QDialog> <QFormLayout> <QLabel> <QLineEdit> <QMenu>
    <QMessageBox> <QPainter> <QPlainTextEdit> <QPushButton> <QThreadPool> <QTimer> <QToolButton> <QTreeWidget>
    <algorithm> <cmath> <functional> <list> <map> <memory> <mutex> <optional> <span> <variant> <vector>)
