#include "app/desktop/widgets/segment_bar.h"

namespace bazilion {

SegmentBar::SegmentBar(const QString& name, const QStringList& labels) {
    setLook(this, "tile");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLayout(makeRow({}, {2, 2, 2, 2}, 0));
    for (int index = 0; index < labels.size(); ++index) {
        auto* button = m_buttons.emplace_back(makeButton(name + QString::number(index), labels.at(index), "choice"));
        button->setCheckable(true);
        layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, index] {
            setCurrent(index);
            emit chosen(index);
        });
    }
    setCurrent(0);
}

void SegmentBar::setCurrent(int index) {
    m_current = index;
    for (int each = 0; auto* button : m_buttons) {
        button->setChecked(each++ == index);
    }
}

} // namespace bazilion
