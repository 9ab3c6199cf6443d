// The baseline of the desktop's start: an empty window in a program that is linked to WebEngine.

#include <QApplication>
#include <QWebEngineView>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QWidget window;
    // The name keeps the linker from dropping the library.
    window.setWindowTitle(QWebEngineView::staticMetaObject.className());
    window.resize(1280, 820);
    window.show();
    return QApplication::exec();
}
