#pragma once

#include "core/protocol/blocks.h"

#include <QCoreApplication>

namespace bazilion {

/// The parts of a row that are about files and questions.
class CardView {
    Q_DECLARE_TR_FUNCTIONS(CardView)

public:
    static void add(Json& row, const ChatBlock& block);

private:
    static Json questionCard(const Question& question);
    static QString outcomeOf(const Question& question);
};

} // namespace bazilion
