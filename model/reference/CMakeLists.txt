fyrd_library(fyrd_reference
    SOURCES
        Article.cpp Glossary.cpp Markdown.cpp Notebook.cpp PrefixIndex.cpp Prose.cpp ProseDocument.cpp Ranking.cpp
        SearchIndex.cpp SearchThread.cpp Snippet.cpp Thesaurus.cpp Topic.cpp Vocabulary.cpp WordVectors.cpp Words.cpp
    USES fyrd_base
    HIDES PkgConfig::Md4c Qt6::Concurrent
)
