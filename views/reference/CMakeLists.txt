fyrd_library(fyrd_reference_view
    SOURCES ArticlePane.cpp ContentsTree.cpp HitList.cpp ReferencePanel.cpp
    USES fyrd_widgets
)
