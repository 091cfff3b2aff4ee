fyrd_library(fyrd_widgets
    SOURCES
        Actions.cpp CodeEditor.cpp DetailDelegate.cpp Dialogs.cpp FindingsList.cpp FirstPaint.cpp Form.cpp Icons.cpp InputForm.cpp
        MarkdownView.cpp NumberBox.cpp Recovery.cpp RuleHelp.cpp Sentence.cpp StartScreen.cpp UnitFields.cpp Waiting.cpp
        WarbandFiles.cpp WrappingDelegate.cpp
    USES fyrd_editing Qt6::Widgets
    HIDES Qt6::Svg
)
